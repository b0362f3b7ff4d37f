import { lazy, Suspense, useEffect, useState, type ReactNode } from "react";
import { resolveRules } from "../../../engine/rules/resolve.ts";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { useText, withWording } from "../../state/language.ts";
import { navigate, type PageProps } from "../../platform/navigation.ts";
import { useTitle } from "../../ui/useTitle.ts";
import { IconButton, LinkButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Hero } from "./Hero.tsx";
import "./HomePage.css";
import { LanguageSelect } from "../../features/settings/LanguageSelect.tsx";
import { InstallOffer, UpdateOffer } from "./Offers.tsx";
import { PlayButtons } from "./PlayButtons.tsx";
import { changeSetup, choiceNamed, useSetup } from "../../state/setup.ts";
import { SetupPanel } from "./SetupPanel.tsx";

const SettingsDialog = lazy(async () => ({
  default: (await withWording(import("../../features/settings/Settings.tsx"))).SettingsDialog,
}));

/** `#/?rules=` names a preset, or the id of saved house rules, to choose. */
function useRulesFromLink(wanted: string | null): void {
  useEffect(() => {
    if (wanted === null) return;
    const rules = choiceNamed(wanted);
    if (rules) changeSetup({ rules });
    navigate("/", { replace: true });
  }, [wanted]);
}

export default function HomePage({ query }: PageProps): ReactNode {
  const t = useText(HOME_MESSAGES);
  const { rules } = useSetup();
  const [settings, setSettings] = useState(false);
  useTitle(null);
  useRulesFromLink(query.get("rules"));
  const ways = [
    ["/friends", "people", t("friends")],
    ["/learn", "learn", t("learn")],
    ["/rules", "cards", t("houseRules")],
    ["/history", "clock", t("history")],
  ] as const;

  return (
    <main className="home">
      <header className="home-bar">
        <div className="home-language">
          <Icon name="globe" />
          <LanguageSelect hideLabel />
        </div>
        <InstallOffer />
        <LinkButton to="/practice" variant="quiet" icon="calendar" className="home-today">
          {t("today")}
        </LinkButton>
        <LinkButton
          to="/practice/skill"
          variant="quiet"
          icon="trophy"
          className="button-round"
          aria-label={t("statistics")}
          title={t("statistics")}
        />
        <IconButton icon="settings" label={t("settings")} onClick={() => setSettings(true)} />
      </header>
      <Hero rules={resolveRules(rules.ruleSet)} />
      <div className="home-controls">
        <UpdateOffer />
        <PlayButtons />
        <SetupPanel />
      </div>
      <nav className="home-ways">
        {ways.map(([to, icon, label]) => (
          <LinkButton key={to} to={to} icon={icon}>
            {label}
          </LinkButton>
        ))}
      </nav>
      <Suspense>
        {settings && (
          <SettingsDialog onClose={() => setSettings(false)}>
            <LinkButton to="/backup" icon="download">
              {t("backup")}
            </LinkButton>
          </SettingsDialog>
        )}
      </Suspense>
    </main>
  );
}
