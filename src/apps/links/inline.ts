/** `@Check[skill|difficulty]{label}` and `@Morale[event]{label}`, in journals and chat. */
export const INLINE_LINK_ENRICHER = {
  id: "asalto-link",
  pattern: /@(Check|Morale)\[([^\]|]{1,200})(?:\|([^\]]{0,200}))?\](?:\{([^}]+)\})?/g,
  enricher([, kind = "", subject = "", amount = "", label = subject]: RegExpMatchArray): Promise<HTMLElement> {
    const usable = kind === "Check" || game.user.isGM;
    const element = Object.assign(document.createElement(usable ? "a" : "span"), { textContent: label });
    if (usable) {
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
