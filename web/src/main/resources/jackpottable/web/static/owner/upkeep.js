// Keeping the table going: health, tests, the date, backups, resets and shutting down.
import { toast } from "../phone/toast.js";
import { classes, html, useEffect, useRef, useState } from "../shared/ui.js";
import { phrases } from "../shared/words.js";
import { AskingKey, Card, FileKey, LineForm, Question, Remark, WorkKey } from "./controls.js";
import { MenuIcon } from "./icons.js";
import { complain, download, request, send, table } from "./table.js";

const say = phrases("OwnerText");
const sayMenu = phrases("MenuText");
const sayCheck = phrases("CheckText");
const sayHouse = phrases("HouseText");
const sayBackup = phrases("BackupPageText");

const CLOCK_MILLIS = 5000;

/** @param {SectionProps<HealthView[]>} props */
export function Health({ view }) {
  return view.details.map(
    ({ verdict, title, lines, dismissal }) =>
      html`<section class="panel card finding ${verdict}">
        <h3><${MenuIcon} name=${verdict} />${title}</h3>
        ${lines.map((line) => (line.startsWith(" ") ? html`<code>${line.trim()}</code>` : html`<p>${line}</p>`))}
        ${dismissal && html`<button class="key" onClick=${() => send("dismiss", { text: dismissal })}>${sayCheck("DISMISS")}</button>`}
      </section>`,
  );
}

/** @param {SectionProps<ButtonView[]>} props */
export function Tests({ view }) {
  const atFirst = useRef(view.details).current;
  return html`<p class="muted">${sayCheck("PRESS_EACH")}</p>
    <ul class="buttons">
      ${view.details.map(({ name, pin, held, presses }, index) => {
        const count = Math.max(0, presses - atFirst[index].presses);
        return html`<li class=${classes("panel", held && "held", count > 0 && "pressed")}>
          <i /><span><b>${name}</b>${held ? sayCheck("HELD") : sayCheck("PRESSES", count)}<small>${pin}</small></span>
        </li>`;
      })}
    </ul>
    <${Card}>
      <p class="muted">${sayCheck("LAMP_WALK_HINT")}</p>
      <button class="key" onClick=${() => send("test-lamps")}>${sayCheck("LAMP_WALK")}</button>
    <//>
    <${Card}>
      <${Remark} remark=${view.remark} />
      <button class="key" onClick=${() => send("test-buzzer")}>${sayCheck("BUZZER_TEST")}</button>
    <//>`;
}

/** @param {SectionProps<ZonesView>} props */
export function DateAndZone({ view }) {
  const { chosen, regions } = view.details;
  const [now, setNow] = useState(new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), CLOCK_MILLIS);
    return () => clearInterval(timer);
  }, []);
  /** @param {Event & {currentTarget: HTMLSelectElement}} event */
  const setZone = (event) => send("set-zone", { text: event.currentTarget.value });
  /** @param {string} time */
  const setDate = (time) => tell("set-date", sayHouse("DATE_SET"), { time });
  /** @param {ZoneView} zone */
  const option = ({ id, city }) => html`<option value=${id}>${city}</option>`;
  return html`<${Remark} remark=${view.remark} />
    <${Card}>
      <label>
        <span>${sayHouse("ZONE")}</span>
        <select value=${chosen.id} onChange=${setZone}>
          ${!regions.some(({ zones }) => zones.some(({ id }) => id === chosen.id)) && option(chosen)}
          ${regions.map(({ name, zones }) => html`<optgroup label=${name}>${zones.map(option)}</optgroup>`)}
        </select>
      </label>
    <//>
    <${Card}>
      <${LineForm}
        type="datetime-local"
        label=${say("DATE_FIELD")}
        text=${minuteIn(chosen.id, now)}
        action=${sayHouse("SET_DATE")}
        onSubmit=${setDate}
      />
    <//>`;
}

/**
 * As a date field takes it, which is how Swedish writes it. Empty for a zone that this browser does not know.
 * @param {string} timeZone
 * @param {Date} now
 */
function minuteIn(timeZone, now) {
  try {
    return now.toLocaleString("sv", { timeZone }).replace(" ", "T").slice(0, -":00".length);
  } catch {
    return "";
  }
}

/** @param {SectionProps} props */
export function Backups({ view }) {
  const [staged, setStaged] = useState(/** @type {{summary: object, description: string} | null} */ (null));
  /** @param {File} file */
  const stage = async (file) =>
    setStaged(await (await request(`backup?name=${encodeURIComponent(file.name)}`, file)).json());
  const discard = () => {
    setStaged(null);
    send("discard-restore");
  };
  const restore = () => {
    setStaged(null);
    toast(sayBackup("RESTARTS"));
    // The table may stop before it answers.
    table.call("restore", staged?.summary).catch((refusal) => refusal.reason === "not-sent" || complain(refusal));
  };
  return html`<${Card}>
      <p>${say("DOWNLOAD_BACKUP_MEANS")}</p>
      <${Remark} remark=${view.remark} />
      <${WorkKey}
        main
        label=${say("DOWNLOAD_BACKUP")}
        disabled=${view.remark !== null}
        work=${() => download("backup")}
      />
    <//>
    <${Card}>
      <p>${say("RESTORE_BACKUP_MEANS")}</p>
      <${FileKey} label=${say("RESTORE_BACKUP")} accept=".zip,application/zip" onFile=${stage} />
    <//>
    ${staged && html`<${Question} question=${sayBackup("QUESTION")} means=${sayBackup("QUESTION_MEANS", staged.description)} yes=${sayBackup("RESTORE_NOW")} onYes=${restore} onNo=${discard} />`}`;
}

export function Power() {
  const [stopping, setStopping] = useState(false);
  const shutDown = () => {
    setStopping(true);
    table.call("shut-down").catch((refusal) => refusal.reason === "not-sent" || setStopping(complain(refusal)));
  };
  if (stopping) {
    return html`<${Card} title=${sayMenu("SHUTTING_DOWN")}><p>${say("SHUTTING_DOWN_ADVICE")}</p><//>`;
  }
  return html`<${Drastic}
      label=${sayMenu("SHUT_DOWN")}
      question=${sayMenu("SHUT_DOWN_QUESTION")}
      means=${sayMenu("SHUT_DOWN_MEANS")}
      yes=${sayMenu("SHUT_DOWN")}
      onYes=${shutDown}
    />
    <${Drastic}
      label=${sayMenu("RESET_HOUSE")}
      question=${sayMenu("RESET_HOUSE_QUESTION")}
      means=${sayMenu("RESET_HOUSE_MEANS")}
      yes=${sayMenu("RESET_NOW")}
      onYes=${() => tell("reset-settings", sayMenu("RESET_HOUSE_DONE"))}
    />
    <${Drastic}
      label=${sayMenu("RESET_RECORDS")}
      question=${sayMenu("RESET_RECORDS_QUESTION")}
      means=${sayMenu("RESET_RECORDS_MEANS")}
      yes=${sayMenu("RESET_NOW")}
      onYes=${() => tell("reset-records", sayMenu("RESET_RECORDS_DONE"))}
    />`;
}

/** @param {Parameters<typeof AskingKey>[0]} props */
function Drastic(props) {
  return html`<${Card}
    ><p>${props.means}</p>
    <${AskingKey} ...${props}
  /><//>`;
}

/**
 * For what changes nothing that the page shows.
 * @param {string} type
 * @param {string} done
 * @param {object} [body]
 */
async function tell(type, done, body) {
  const obeyed = await send(type, body);
  if (obeyed) {
    toast(done);
  }
  return obeyed;
}
