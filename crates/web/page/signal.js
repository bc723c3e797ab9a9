/**
 * News that any number of modules may listen for.
 *
 * @template [News=void]
 */
export class Signal {
  /** @type {((news: News) => void)[]} */
  #listeners = [];

  /** @param {(news: News) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** @param {News} news */
  send(news) {
    for (const listener of this.#listeners) listener(news);
  }
}
