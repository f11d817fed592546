/** Waits until an element is within a margin of the screen. `rootMargin` is written as in CSS. */
export function nearScreen(element: Element, rootMargin: string): Promise<void> {
  return new Promise((resolve) => {
    const look = (entries: IntersectionObserverEntry[]) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      resolve();
    };
    const observer = new IntersectionObserver(look, { rootMargin });
    observer.observe(element);
  });
}
