/**
 * A browser's Translate puts elements of its own in the place of text nodes, and the screens go on writing
 * to nodes that are no longer in the page. This puts a node back when it is written to, to be translated afresh.
 */
export function surviveTranslation(root: Element): void {
  const standIns = new WeakMap<Node, ChildNode>();
  const isStandIn = (node: Node | null): node is HTMLElement => node?.nodeName === "FONT";
  const written = new MutationObserver((records) => {
    for (const { target } of records) if (!target.isConnected) standIns.get(target)?.replaceWith(target);
  });
  new MutationObserver((records) => {
    for (const { addedNodes, removedNodes, previousSibling, nextSibling } of records) {
      const standIn = [...addedNodes, previousSibling, nextSibling].find(isStandIn);
      for (const node of removedNodes) {
        if (!standIn || !(node instanceof Text)) continue;
        standIns.set(node, standIn);
        written.observe(node, { characterData: true });
      }
    }
  }).observe(root, { childList: true, subtree: true });
}
