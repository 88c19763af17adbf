// Who is here, and how people get in: the card, the TV's link, and signing everyone out.
import { Badge, Qr } from "../shared/art.js";
import { html } from "../shared/ui.js";
import { phrases } from "../shared/words.js";
import { AskingKey, Card, Switch } from "./controls.js";
import { SettingGroups } from "./settings.js";
import { send } from "./table.js";

const say = phrases("OwnerText");
const sayPhones = phrases("PhonesText");
const sayRecords = phrases("RecordsText");

/** @param {SectionProps} props */
export function Party({ state: { guests } }) {
  /** @param {boolean} on */
  const lock = (on) => send("lock-joining", { on });
  return html`<${Switch}
      name=${say("LOCK_JOINING")}
      hint=${say("LOCK_JOINING_HINT")}
      on=${guests.locked}
      onChange=${lock}
    />
    ${guests.all.length === 0 && html`<p class="muted">${say("NO_GUESTS")}</p>`}
    ${guests.all.map(
      ({ name, storedName, colour, shape, host }) =>
        html`<div class="panel row person" key=${storedName}>
          <${Badge} player=${{ colour, shape }} />
          <span><b class="name">${name}</b><small>${host && say("HOST")}</small></span>
          <${AskingKey}
            label=${sayRecords("REMOVE")}
            name=${say("KEY_FOR", name, sayRecords("REMOVE"))}
            question=${sayRecords("REMOVE_QUESTION", name)}
            means=${say("REMOVE_GUEST_MEANS")}
            yes=${sayRecords("REMOVE")}
            onYes=${() => send("remove-guest", { text: storedName })}
          />
        </div>`,
    )}`;
}

/** @param {SectionProps<JoiningView | null>} props */
export function PhonesAndTv({ state, view }) {
  const joining = view.details;
  return html`${joining && html`<${JoiningCard} state=${state} joining=${joining} /><${TvLink} tv=${joining.tv} />`}
    <${SettingGroups} view=${view} />
    <${Card} title=${say("CONNECTED")}>
      <ul class="muted">
        ${joining?.visitors.map((visitor) => html`<li class="name">${wording(visitor)}</li>`)}
      </ul>
      <${AskingKey}
        label=${sayPhones("REVOKE")}
        question=${sayPhones("REVOKE_QUESTION")}
        means=${sayPhones("REVOKE_WHY")}
        yes=${sayPhones("REVOKE")}
        onYes=${() => send("sign-out-all")}
      />
    <//>`;
}

/** @param {{state: OwnerState, joining: JoiningView}} props */
function JoiningCard({ state: { venue, pictures }, joining: { address, code, printed, join } }) {
  const printCard = async () => (await send("keep-code")) && print();
  return html`<${Card} title=${say("CARD")}>
    <figure class="printed">
      ${pictures.logo && html`<img src=${pictures.logo} alt="" />`}
      <b>${venue.name}</b>
      <strong>${say("SCAN_TO_PLAY")}</strong>
      <${Qr} code=${join.code} link=${join.link} />
      <p>${say("CARD_STEPS")}</p>
      <p>${say("CARD_TYPED", address.replace("http://", ""))}</p>
      <code>${code}</code>
    </figure>
    <p>${printed ? say("CARD_PRINTED") : say("CARD_NIGHTLY")}</p>
    <p class="muted">${say("CARD_ADDRESS")}</p>
    <div class="keys">
      <button class="key main" onClick=${printCard}>${say("PRINT_CARD")}</button>
      <${AskingKey}
        label=${say("CHANGE_CODE")}
        question=${say("CHANGE_CODE_QUESTION")}
        means=${say("CHANGE_CODE_MEANS")}
        yes=${say("CHANGE_CODE")}
        onYes=${() => send("change-code")}
      />
    </div>
  <//>`;
}

/** @param {{tv: string}} props */
function TvLink({ tv }) {
  return html`<${Card} title=${sayPhones("TV_LINK")}>
    <p class="muted">${sayPhones("TV_LINK_MEANS")}</p>
    <a class="link" href=${tv} target="_blank">${tv.replace("http://", "")}</a>
  <//>`;
}

/** @param {JoiningView["visitors"][number]} visitor */
function wording({ role, name, address }) {
  switch (role) {
    case "guest":
      return sayPhones("GUEST", name ?? "", address);
    case "spectator":
      return sayPhones("SPECTATOR", address);
    case "tv":
      return sayPhones("TV", address);
    case "owner":
      return sayPhones("OWNER", address);
  }
}
