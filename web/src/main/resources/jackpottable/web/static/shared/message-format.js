// The part of Java's MessageFormat that the table's phrases use: {0}, {0,number}, {0,number,STYLE} and {0,choice,…}.

/** @typedef {string | number | string[]} Value */

/**
 * @param {string} pattern
 * @param {Value[]} values
 * @param {string} language
 * @returns {string}
 */
export function format(pattern, values, language) {
  let text = "";
  let quoted = false;
  for (let at = 0; at < pattern.length; at++) {
    if (pattern.startsWith("''", at)) {
      text += pattern[at++];
    } else if (pattern[at] === "'") {
      quoted = !quoted;
    } else if (pattern[at] === "{" && !quoted) {
      const end = closingBrace(pattern, at);
      text += argument(pattern.slice(at + 1, end), values, language);
      at = end;
    } else {
      text += pattern[at];
    }
  }
  return text;
}

/**
 * @param {string} pattern
 * @param {number} opening
 */
function closingBrace(pattern, opening) {
  let at = opening;
  for (let depth = 1; depth > 0 && at < pattern.length;) {
    at++;
    depth += Number(pattern[at] === "{") - Number(pattern[at] === "}");
  }
  return at;
}

/**
 * @param {string} inBraces
 * @param {Value[]} values
 * @param {string} language
 */
function argument(inBraces, values, language) {
  const [index, type, ...style] = inBraces.split(",");
  const value = values[Number(index)];
  if (type === "choice") {
    // Java reads the quotes of a choice once, and a second time only if it holds an argument.
    const chosen = choose(style.join(","), Number(value)).replace(/'('?)/g, "$1");
    return chosen.includes("{") ? format(chosen, values, language) : chosen;
  }
  if (type === "number" && style.length > 0) {
    return styled(Number(value), style.join(","), language);
  }
  if (Array.isArray(value)) {
    return new Intl.ListFormat(language).format(value);
  }
  return typeof value === "number" ? value.toLocaleString(language) : String(value);
}

/**
 * @param {number} amount
 * @param {string} style `integer`, or digits such as `00`, `0.#` or `0.0 %`
 * @param {string} language
 */
function styled(amount, style, language) {
  if (style === "integer") {
    return amount.toLocaleString(language, { maximumFractionDigits: 0 });
  }
  return style.replace(/(?=[0#])#*(0*)(?:\.(0*)(#*))?/, (_, whole, always = "", atMost = "") =>
    (style.includes("%") ? 100 * amount : amount).toLocaleString(language, {
      minimumIntegerDigits: whole.length || 1,
      minimumFractionDigits: always.length,
      maximumFractionDigits: always.length + atMost.length,
      useGrouping: false,
    }),
  );
}

/**
 * @param {string} choices such as `0#none|1#one|1<many`
 * @param {number} count
 */
function choose(choices, count) {
  let chosen;
  for (const choice of choices.split("|")) {
    const sign = choice.search(/[#<]/);
    const limit = Number(choice.slice(0, sign));
    if (chosen === undefined || count > limit || (count === limit && choice[sign] === "#")) {
      chosen = choice.slice(sign + 1);
    }
  }
  return chosen ?? "";
}
