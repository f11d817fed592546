// The rest of this folder is fetched only when a lab with a room nears the screen.
import { nearScreen } from "../../site/nearing.ts";
import { create, one } from "../../site/page.ts";

export type RoomCode = typeof import("./room.ts");

const FAILED = "The live picture could not be downloaded. Reload the page to try again.";

/** If the code doesn't come, the lab's still figure takes its place. */
export async function fetchRoom(lab: HTMLElement): Promise<RoomCode | undefined> {
  await nearScreen(lab, "100% 0px");
  const code = await import("./room.ts").catch(() => undefined);
  if (!code) one(lab, ".lab-body").before(create("p", FAILED, "room-failed"));
  lab.dataset.room = code ? "drawn" : "failed";
  return code;
}
