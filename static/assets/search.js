// Answers a query from the index that the build wrote. Parts of it load only when they are needed.

/** @typedef {{address: string, title: string, trail: string, excerpt: string}} SearchHit */

// biome-ignore lint/correctness/noUnusedVariables: the dialog and the files of the index use it
var clusterDocsSearch = (() => {
  /** @typedef {{version: string, pages: [string, string, string][], terms: string[], texts: number[]}} Index */
  /** @typedef {[string, ...number[]]} Posting A term, then a step to each page and its score. */
  /** @typedef {[string, string, string]} Section Anchor, heading and text. */
  /** @typedef {[string, string, string, [string, string, number, number, number][]]} HostEntry */

  const MOST_HITS = 10;
  const MOST_WORDS = 8;
  const MOST_SHARDS = 3;
  /** So little that a page with the word itself always ranks higher. */
  const OTHER_ENDING = 0.02;
  const folder = document.getElementById("search")?.dataset.index;
  /** @type {Map<string, Promise<any>>} */
  const files = new Map();
  /** @type {Map<string, (data: unknown) => void>} */
  const waiting = new Map();

  /**
   * @param {string} name
   * @param {string | number} version
   * @returns {Promise<any>}
   */
  function load(name, version) {
    const file =
      files.get(name) ??
      new Promise((resolve, reject) => {
        waiting.set(name, resolve);
        const onerror = () => files.delete(name) && reject(new Error(name));
        document.head.append(
          Object.assign(document.createElement("script"), { src: `${folder}${name}.js?v=${version}`, onerror }),
        );
      });
    files.set(name, file);
    return file;
  }

  /**
   * As the build folds text: without case or accents, and with one letter i.
   * @param {string} text
   * @returns {string}
   */
  function folded(text) {
    const plain = text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
    return plain.replace(/[ıłøđς]/g, (letter) => "ilodσ"["ıłøđς".indexOf(letter)]);
  }

  /**
   * @param {string} query
   * @returns {string[]}
   */
  const wordsOf = (query) =>
    folded(query)
      .match(/[\p{L}\p{N}]+(?:[-_.]+[\p{L}\p{N}]+)*/gu)
      ?.slice(0, MOST_WORDS) ?? [];

  /**
   * What is left of a word without its ending, so that `uloha` finds `ulohy`.
   * @param {string} word
   * @returns {string}
   */
  function stemOf(word) {
    const ending = word.length > 8 ? 3 : 2;
    return /^\p{L}+$/u.test(word) ? word.slice(0, Math.max(4, word.length - ending)) : word;
  }

  /**
   * How well a term answers a word, from 0 to 1.
   * @param {string} term
   * @param {string} word
   * @returns {number}
   */
  function closeness(term, word) {
    if (term === word) return 1;
    if (word.length > 1 && term.startsWith(word)) return 0.4 + (0.4 * word.length) / term.length;
    return word.length > 4 && term.startsWith(stemOf(word)) && term.length <= word.length + 3 ? OTHER_ENDING : 0;
  }

  /**
   * @param {Index} index
   * @param {string} word
   * @returns {Promise<Map<number, number>>} A score for each page that has the word.
   */
  async function scores(index, word) {
    /** @param {string} term */
    const shardOf = (term) =>
      Math.max(
        0,
        index.terms.findLastIndex((first) => first <= term),
      );
    const stem = stemOf(word);
    const first = Math.max(shardOf(stem), shardOf(word) - 1);
    const count = word.length > 1 ? Math.min(shardOf(`${stem}\uffff`) - first + 1, MOST_SHARDS) : 1;
    const shards = Array.from({ length: index.terms.length && count }, (_, n) =>
      load(`terms-${first + n}`, index.version),
    );
    /** @type {Map<number, number>} */
    const found = new Map();
    for (const [term, ...postings] of /** @type {Posting[]} */ ((await Promise.all(shards)).flat())) {
      const weight = closeness(term, word);
      for (let at = 0, page = 0; weight && at < postings.length; at += 2) {
        page += postings[at];
        found.set(page, Math.max(found.get(page) ?? 0, weight * (postings[at + 1] + 4)));
      }
    }
    const rarity = Math.log(2 + index.pages.length / Math.max(found.size, 1));
    return new Map([...found].map(([page, score]) => [page, score * rarity]));
  }

  /**
   * @param {Map<number, number>[]} all
   * @returns {Map<number, number>} The pages that have every word.
   */
  function together([first = new Map(), ...rest]) {
    const shared = [...first].filter(([page]) => rest.every((other) => other.has(page)));
    return new Map(
      shared.map(([page, score]) => [page, rest.reduce((sum, other) => sum + (other.get(page) ?? 0), score)]),
    );
  }

  /**
   * @param {Map<number, number>[]} all
   * @returns {Map<number, number>} The pages that have at least two of the words.
   */
  function most(all) {
    const pages = new Set(all.flatMap((found) => [...found.keys()]));
    const shared = [...pages].filter((page) => all.filter((found) => found.has(page)).length > 1);
    return new Map(shared.map((page) => [page, all.reduce((sum, found) => sum + (found.get(page) ?? 0), 0)]));
  }

  /**
   * Cuts text into pieces, each with whether it answers one of the words.
   * @param {string} text
   * @param {string[]} words
   * @returns {[string, boolean][]}
   */
  function marked(text, words) {
    return text.split(/([\p{L}\p{N}\p{M}]+(?:[-_.]+[\p{L}\p{N}\p{M}]+)*)/u).map((piece, at) => {
      const term = at % 2 ? folded(piece) : "";
      const terms = term ? [term, ...term.split(/[-_.]/)] : [];
      return [piece, terms.some((part) => words.some((word) => closeness(part, word)))];
    });
  }

  /**
   * @param {Index} index
   * @param {number} page
   * @param {string[]} words
   * @returns {Promise<SearchHit>} It leads to the page's best section.
   */
  async function hit(index, page, words) {
    const file = index.texts.findLastIndex((first) => first <= page);
    /** @type {Section[]} */
    const sections = (await load(`text-${file}`, index.version))[page - index.texts[file]];
    const [address, title, trail] = index.pages[page];
    /** @param {string} text */
    const answered = (text) => {
      const terms = folded(text)
        .split(/[^\p{L}\p{N}_.-]+/u)
        .flatMap((term) => [term.replace(/^\W+/, ""), ...term.split(/[-_.]/)]);
      return words.reduce(
        (sum, word) => sum + terms.reduce((best, term) => Math.max(best, closeness(term, word)), 0),
        0,
      );
    };
    const inTitle = answered(title) >= 0.5 * words.length && answered(title) > words.length - 1;
    const ranked = sections.map((section) => ({
      section,
      rank: inTitle ? Number(section[2] !== "") : 2 * answered(section[1]) + answered(section[2]),
    }));
    const [anchor, heading, text] = ranked.sort((a, b) => b.rank - a.rank)[0].section;
    const pieces = marked(text, words);
    const start = Math.max(0, pieces.findIndex(([, matches]) => matches) - 13);
    const excerpt = `${start ? "… " : ""}${pieces
      .slice(start, start + 52)
      .map(([piece]) => piece)
      .join("")
      .trim()}`;
    const isSection = anchor !== "" && !inTitle;
    return {
      address: isSection ? `${address}#${encodeURIComponent(anchor)}` : address,
      title: isSection ? `${title} › ${heading}` : title,
      trail,
      excerpt: start + 52 < pieces.length ? `${excerpt} …` : excerpt,
    };
  }

  /**
   * @param {Index} index
   * @param {string} query
   * @returns {Promise<SearchHit[]>} The group, rack and partitions of the host that the query names.
   */
  async function hostHits(index, query) {
    const typed = query.trim().toLowerCase();
    if (/\s/.test(typed)) return [];
    /** @type {HostEntry[]} */
    const entries = await load("hosts", index.version);
    return entries.flatMap(([address, title, trail, runs]) => {
      const names = runs.flatMap(([prefix, suffix, width, first, last]) => {
        const digits = typed.slice(prefix.length, prefix.length + width);
        const name = prefix + digits + suffix;
        const isInRun =
          /^\d*$/.test(digits) && digits.length === width && Number(digits) >= first && Number(digits) <= last;
        return isInRun && [typed, typed.split(".")[0]].includes(name.toLowerCase()) ? [name] : [];
      });
      return names
        .slice(0, 1)
        .map((name) => ({ address: address.endsWith("#") ? address + name : address, title, trail, excerpt: name }));
    });
  }

  /** @returns {Promise<Index>} */
  const loadIndex = () => load("index", Math.floor(Date.now() / 600000));

  /**
   * @param {string} query
   * @returns {Promise<{hits: SearchHit[], total: number}>}
   */
  async function find(query) {
    const index = await loadIndex();
    /** @param {string[]} words */
    const lookUp = async (words) => ({ words, each: await Promise.all(words.map((word) => scores(index, word))) });
    const [hosts, whole] = await Promise.all([hostHits(index, query), lookUp(wordsOf(query))]);
    const isAnswered = together(whole.each).size > 0 || hosts.length > 0;
    const { words, each } = isAnswered ? whole : await lookUp(wordsOf(query.replace(/[-_.]/g, " ")));
    // A question such as "how do I log in" has words that the right page lacks.
    const pages = together(each).size || words.length < 3 ? together(each) : most(each);
    const others = [...pages].filter(([page]) => !hosts.some(({ address }) => address === index.pages[page][0]));
    const best = others.sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, MOST_HITS);
    const hits = await Promise.all(best.map(([page]) => hit(index, page, words)));
    return { hits: [...hosts, ...hits], total: hosts.length + others.length };
  }

  return {
    find,
    loadIndex,
    /** @type {(text: string, query: string) => [string, boolean][]} */
    marked: (text, query) => marked(text, wordsOf(query)),
    /** @type {(name: string, data: unknown) => void} Each file of the index calls this. */
    receive: (name, data) => waiting.get(name)?.(data),
  };
})();
