// The TV's one connection.
import { Connection } from "../shared/connection.js";

/** @type {Connection<TvState>} */
export const table = new Connection("tv");

/** Why the code in this page's link was turned down, if it was. */
export let linkTrouble = "";

const code = new URLSearchParams(location.search).get("code");
if (code) {
  table.greet = () =>
    table.call("hello", { code }).then(
      () => (linkTrouble = ""),
      (refusal) => (linkTrouble = refusal.message),
    );
  // The table words the trouble, so it is asked again when its language changes.
  let language = "";
  table.listen(() => {
    const before = language;
    language = table.state?.language ?? "";
    if (linkTrouble && before && before !== language) {
      table.reconnect();
    }
  });
}
