FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN chmod +x dist/cli.js && ln -s /app/dist/cli.js /usr/local/bin/onecard && install -d -o node -g node -m 700 /data

ENV NODE_ENV=production ONECARD_HOST=0.0.0.0 ONECARD_PORT=3000 ONECARD_DATA=/data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --start-period=15s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.ONECARD_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["onecard"]
CMD ["serve"]
