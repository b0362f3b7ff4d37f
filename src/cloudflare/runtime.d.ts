// The parts of Cloudflare's runtime that are used here. Its own types would clash with Node's and the browser's.

declare module "cloudflare:workers" {
  export interface ServerSocket extends WebSocket {
    /** The value outlasts hibernation. */
    serializeAttachment(value: unknown): void;
    deserializeAttachment(): unknown;
    accept(): void;
  }

  export interface Storage {
    readonly sql: {
      exec<Row = never>(query: string, ...values: unknown[]): { toArray(): Row[]; readonly rowsWritten: number };
    };
    readonly kv: { get(key: string): unknown; put(key: string, value: unknown): void };
    transactionSync(work: () => void): void;
    getAlarm(): Promise<number | null>;
    setAlarm(time: number): Promise<void>;
    deleteAlarm(): Promise<void>;
    deleteAll(): Promise<void>;
  }

  export interface ObjectState {
    readonly storage: Storage;
    acceptWebSocket(socket: ServerSocket): void;
    getWebSockets(): ServerSocket[];
    setWebSocketAutoResponse(pair: WebSocketRequestResponsePair): void;
    getWebSocketAutoResponseTimestamp(socket: ServerSocket): Date | null;
  }

  /** A stub has its object's public methods. */
  export interface Namespace<Stub> {
    getByName(name: string): Stub & { fetch(request: Request): Promise<Response> };
  }

  export class DurableObject<Env> {
    protected readonly ctx: ObjectState;
    protected readonly env: Env;
    constructor(state: ObjectState, env: Env);
  }
}

declare const WebSocketPair: new () => { 0: WebSocket; 1: import("cloudflare:workers").ServerSocket };

declare class WebSocketRequestResponsePair {
  constructor(request: string, response: string);
  readonly request: string;
}

interface ResponseInit {
  webSocket?: WebSocket;
}

/** Wrangler bundles such a file as text. */
declare module "*.html" {
  const text: string;
  export default text;
}
