/** Four edits to the example's prompt, of which only the one about billing does harm. */
export function tidiedUp(prompt) {
  return prompt
    .replace("You sort", "You triage")
    .replace(/- billing: .*/, "- billing: anything about a price or a plan")
    .replace("wish, suggest,", "wish, suggest, request,")
    .replace("If none fits", "If no queue fits");
}
