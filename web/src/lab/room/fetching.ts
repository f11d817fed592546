// The rest of this folder is fetched only when a lab with a room nears the screen.
import { create, one } from "../../site/page.ts";

export type RoomCode = typeof import("./room.ts");

const FAILED = "The live picture could not be downloaded. Reload the page to try again.";

/** Within a screen's height of it. */
function nearScreen(element: Element): Promise<void> {
  return new Promise((resolve) => {
    const look = (entries: IntersectionObserverEntry[]) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      resolve();
    };
    const observer = new IntersectionObserver(look, { rootMargin: "100% 0px" });
    observer.observe(element);
  });
}

/** If the code doesn't come, the lab's still figure takes its place. */
export async function fetchRoom(lab: HTMLElement): Promise<RoomCode | undefined> {
  await nearScreen(lab);
  const code = await import("./room.ts").catch(() => undefined);
  if (!code) one(lab, ".lab-body").before(create("p", FAILED, "room-failed"));
  lab.dataset.room = code ? "drawn" : "failed";
  return code;
}
