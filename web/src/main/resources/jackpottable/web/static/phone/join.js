// The first screen: a name, and one key.
import { Badge, Chip, Die } from "../shared/art.js";
import { html, useEffect, useState } from "../shared/ui.js";
import { phrases } from "../shared/words.js";
import { Sheet } from "./controls.js";
import { LanguageKey } from "./language.js";
import { recall, remember } from "./memory.js";
import { askForSeat } from "./table.js";

const say = phrases("PhoneText");

const scannedCode = new URLSearchParams(location.search).get("code") ?? "";

/** @param {{state: PhoneState}} props */
export function Join({ state }) {
  const [name, setName] = useState(recall("name"));
  const [code, setCode] = useState(scannedCode);
  const [problem, setProblem] = useState("");
  const [asking, setAsking] = useState(false);
  const [codeRefused, setCodeRefused] = useState(false);
  const { you, guests, venue, pictures } = state;
  useEffect(() => setProblem(you.claimDenied ?? ""), [you.claimDenied, state.language]);

  /** @param {PresentGuest} [seat] the one to claim */
  async function ask(seat) {
    setAsking(true);
    setProblem("");
    try {
      await askForSeat({ name: name.trim() || (seat?.name ?? ""), code, seat: seat?.storedName ?? "" });
      remember("name", name);
    } catch (refusal) {
      const { message, reason } = /** @type {import("../shared/connection.js").Refusal} */ (refusal);
      setProblem(message);
      setCodeRefused(codeRefused || reason === "wrong-code");
    }
    setAsking(false);
  }

  /** @param {SubmitEvent} event */
  function join(event) {
    event.preventDefault();
    ask();
  }

  const warning = problem || (guests.locked && say("LOCKED"));
  return html`<main class="join">
    <header>
      ${pictures.logo ? html`<img class="logo" src=${pictures.logo} alt="" />` : html`<div class="poster" aria-hidden="true"><${Chip} /><${Die} face=${6} /><${Die} face=${6} /><${Chip} /></div>`}
      <h1>${venue.name}</h1>
      <p class="muted">${say("WELCOME")}</p>
    </header>
    <form onSubmit=${join}>
      <${Field}
        label=${say("YOUR_NAME")}
        value=${name}
        onChange=${setName}
        autocomplete="given-name"
        autocapitalize="words"
      />
      ${(!scannedCode || codeRefused) && html`<${Field} label=${say("TABLE_CODE")} value=${code} onChange=${setCode} autocomplete="off" autocapitalize="characters" />`}
      <div role="alert">${warning && html`<p class="warning">${warning}</p>`}</div>
      <button class="key main" disabled=${asking}>${say("JOIN")}</button>
      <${FreeSeats} guests=${guests} onClaim=${ask} />
      ${venue.doing === "playing" && html`<a class="key" href="#watch">${say("WATCH")}</a>`}
      <${LanguageKey} />
    </form>
    ${
      you.claiming &&
      guests.claim &&
      html`<${Sheet} title=${say("CLAIMING")}>
        <p>${say(you.tableHasScreen ? "CLAIMING_SCREEN" : "CLAIMING_BUTTON", guests.claim.seat.name)}</p>
      <//>`
    }
  </main>`;
}

/** @param {{label: string, value: string, onChange: (value: string) => void}} props and more for the input */
function Field({ label, value, onChange, ...input }) {
  /** @param {InputEvent & {currentTarget: HTMLInputElement}} event */
  const onInput = (event) => onChange(event.currentTarget.value);
  return html`<label class="field">
    <span>${label}</span>
    <input
      value=${value}
      onInput=${onInput}
      maxlength="200"
      dir="auto"
      spellcheck=${false}
      enterkeyhint="go"
      ...${input}
    />
  </label>`;
}

/** @param {{guests: Guests, onClaim: (seat: PresentGuest) => void}} props */
function FreeSeats({ guests, onClaim }) {
  const free = guests.all.filter(({ wantsSeat, phone }) => phone !== "connected" && (wantsSeat || phone !== "none"));
  return (
    free.length > 0 &&
    html`<p class="muted">${say("ALREADY_PLAYING")}</p>
      <div class="free-seats">
        ${free.map(
          (guest) =>
            html`<button type="button" class="key" onClick=${() => onClaim(guest)}>
              <${Badge} player=${guest} /><span class="name">${say("I_AM", guest.name)}</span>
            </button>`,
        )}
      </div>`
  );
}
