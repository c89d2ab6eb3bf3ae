/** `@Check[skill|difficulty]{label}` and `@Morale[event]{label}`, in journals and chat. */
export const inlineLinks = {
  id: "asalto-link",
  pattern: /@(Check|Morale)\[([^\]|]{1,200})(?:\|([^\]]{0,200}))?\](?:\{([^}]+)\})?/g,
  enricher([, kind = "", subject = "", amount = "", label = subject]: RegExpMatchArray): Promise<HTMLElement> {
    const live = kind === "Check" || game.user.isGM;
    const element = Object.assign(document.createElement(live ? "a" : "span"), { textContent: label });
    if (live) {
      Object.assign(element, { className: "asalto-inline", role: "button", tabIndex: 0 });
      Object.assign(element.dataset, {
        asaltoLink: kind.toLowerCase(),
        subject: subject.trim(),
        amount: amount.trim(),
      });
      const icon = kind === "Check" ? "dice" : "flag";
      element.insertAdjacentHTML("afterbegin", `<i class="fa-solid fa-${icon}" aria-hidden="true"></i>`);
    }
    return Promise.resolve(element);
  },
};
