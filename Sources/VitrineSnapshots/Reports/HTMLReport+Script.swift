extension HTMLReport {
    static let script: String = """
        const all = (selector, root = document) => [...root.querySelectorAll(selector)];
        const articles = all("article");
        const filter = document.getElementById("filter");
        const outlines = document.getElementById("outlines");
        const modes = all("nav button");
        let current = null;

        filter.addEventListener("input", () => {
          const words = filter.value.toLowerCase().split(/\\s+/);
          for (const article of articles) {
            const text = all("h2, p:not(.facts), li, pre", article).map(part => part.textContent).join(" ").toLowerCase();
            article.hidden = !words.every(word => text.includes(word));
          }
          document.getElementById("nothing").hidden = articles.some(article => !article.hidden);
        });
        outlines.addEventListener("change", () => document.body.classList.toggle("outlined", outlines.checked));
        for (const button of modes) {
          button.addEventListener("click", () => {
            document.body.dataset.mode = button.dataset.mode;
            for (const other of modes) other.setAttribute("aria-pressed", other === button);
          });
        }
        for (const slider of all(".compare input")) {
          slider.addEventListener("input", () => slider.parentNode.style.setProperty("--split", slider.value + "%"));
        }
        for (const article of articles) {
          article.addEventListener("focusin", () => { current = article; });
          for (const line of all("li[data-change]", article)) {
            const light = on => all(`i[data-change="${line.dataset.change}"]`, article)
              .forEach(outline => outline.classList.toggle("lit", on));
            line.addEventListener("pointerenter", () => light(true));
            line.addEventListener("pointerleave", () => light(false));
          }
        }

        function step(by) {
          const shown = articles.filter(article => !article.hidden);
          const next = shown[Math.max(0, Math.min(shown.length - 1, shown.indexOf(current) + by))];
          if (!next) return;
          current = next;
          next.focus({preventScroll: true});
          next.scrollIntoView();
        }

        function slide(by) {
          const slider = (current ?? articles.find(article => !article.hidden))?.querySelector(".compare input");
          if (!slider) return;
          slider.valueAsNumber += by;
          slider.dispatchEvent(new Event("input"));
        }

        const keys = {
          j: () => step(1), k: () => step(-1), o: () => outlines.click(), "/": () => filter.focus(),
          1: () => modes[0].click(), 2: () => modes[1].click(), 3: () => modes[2].click(),
          ArrowLeft: () => slide(-5), ArrowRight: () => slide(5),
        };
        document.addEventListener("keydown", event => {
          if (event.target === filter) {
            if (event.key === "Escape" || event.key === "Enter") filter.blur();
          } else if (keys[event.key] && !event.ctrlKey && !event.metaKey && !event.altKey) {
            event.preventDefault();
            keys[event.key]();
          }
        });
        """
}
