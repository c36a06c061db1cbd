import { useLayoutEffect, useState } from "preact/hooks";
import { listen } from "../../platform/listen.ts";

export function useIsSideways(): boolean {
  const [query] = useState(() => matchMedia("(orientation: landscape)"));
  const [isSideways, setSideways] = useState(query.matches);
  useLayoutEffect(() => listen(query, { change: () => setSideways(query.matches) }), []);
  return isSideways;
}
