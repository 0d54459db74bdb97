// A SIMULATED judge, so that the suite runs offline. It prefers the summary that has more of the report's words.
export default function simulatedJudge({ vars: { report, first, second } }) {
  const kept = (summary) =>
    report.split(/\W+/).filter((word) => word && summary.split(/\W+/).includes(word)).length;
  const lead = kept(first) - kept(second);
  const verdict = lead > 0 ? "FIRST" : lead < 0 ? "SECOND" : "TIE";
  return JSON.stringify({
    reason: lead === 0 ? "They say the same." : "The other leaves out a fact.",
    verdict,
  });
}
