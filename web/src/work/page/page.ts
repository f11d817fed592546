// The page "Your work". Only that page fetches this script.
import { OfflinePanel } from "../../offline/panel.ts";
import { one } from "../../site/page.ts";
import { setUpClassroom } from "./classroom.ts";
import { showWhatIsDone } from "./done.ts";
import { setUpKeeping } from "./keeping.ts";
import { setUpLoading } from "./loading.ts";
import { setUpSaving } from "./saving.ts";

const part = (name: string) => one(document, `[data-work=${name}]`);

export function setUp(): void {
  const askToKeep = setUpKeeping(part("keeping"));
  setUpSaving(part("file"), askToKeep);
  setUpLoading(part("file"), askToKeep);
  new OfflinePanel(part("offline"), askToKeep);
  showWhatIsDone(part("done"));
  setUpClassroom(part("classroom"));
}
