// The frame of the page: its tabs, its link and its notices.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import icon from "../icon.svg";
import { CardsTab } from "../tabs/cards/cards-tab.tsx";
import { EncounterTab } from "../tabs/encounter/encounter-tab.tsx";
import { OddsTab } from "../tabs/odds/odds-tab.tsx";
import { ScenarioTab } from "../tabs/scenario/scenario-tab.tsx";
import { currentLink } from "../work/address.ts";
import { complain, current, type Notice, type State, setWork, subscribe, tell, update } from "../work/store.ts";
import { TABS, type Tab } from "../work/work.ts";

const VIEWS: Record<Tab, [label: string, view: (props: { state: State }) => JSX.Element]> = {
  encounter: ["Encounter", EncounterTab],
  cards: ["Cards", CardsTab],
  odds: ["Odds", OddsTab],
  scenario: ["Scenario", ScenarioTab],
};

function TabList({ open }: { open: Tab }): JSX.Element {
  const step = (event: KeyboardEvent): void => {
    const at = TABS.indexOf(open);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const tab = TABS[(to + TABS.length) % TABS.length];
    setWork({ tab });
    document.getElementById(`tab-${tab}`)?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label="Tools" onKeyDown={step}>
      {TABS.map((tab) => (
        <button
          type="button"
          role="tab"
          id={`tab-${tab}`}
          aria-selected={tab === open}
          aria-controls="tab-panel"
          tabIndex={tab === open ? 0 : -1}
          onClick={() => setWork({ tab })}
        >
          {VIEWS[tab][0]}
        </button>
      ))}
    </div>
  );
}

async function copyLink(): Promise<void> {
  const link = await currentLink();
  try {
    await navigator.clipboard.writeText(link);
    tell("Copied a link to this tab's work.");
  } catch {
    tell("The link to this tab's work is in the address bar. Copy it from there.");
  }
}

function NoticeBar({ notice }: { notice: Notice | undefined }): JSX.Element {
  return (
    <div class="notices" aria-live="polite">
      {notice && (
        <div class={notice.isFault ? "notice is-fault" : "notice"} role={notice.isFault ? "alert" : undefined}>
          <p>{notice.text}</p>
          {notice.undo && (
            <button type="button" class="small" onClick={notice.undo}>
              Undo
            </button>
          )}
          <button type="button" class="icon" aria-label="Dismiss" onClick={() => update({ notice: undefined })}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}

export function Workbench(): JSX.Element {
  const [state, setState] = useState(current);
  useLayoutEffect(() => subscribe(setState), []);
  const { tab } = state.work;
  const [, View] = VIEWS[tab];
  return (
    <>
      <header class="masthead">
        <h1>
          <img src={icon} alt="" width="30" height="30" />
          oddsmith <span>workbench</span>
        </h1>
        <TabList open={tab} />
        <button type="button" class="share" onClick={() => copyLink().catch(complain)}>
          Copy link
        </button>
      </header>
      <main>
        <NoticeBar notice={state.notice} />
        <div id="tab-panel" role="tabpanel" aria-labelledby={`tab-${tab}`}>
          <View state={state} />
        </div>
      </main>
      <footer class="colophon">
        Everything is worked out in this browser and kept in it. <a href="LICENSES.txt">Licences</a>
      </footer>
    </>
  );
}
