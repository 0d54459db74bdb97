// A SIMULATED model, so that the suite runs offline. It does what the prompt asks for, and nothing more.
export default function simulatedModel({ messages: [{ content: instructions }] }) {
  const apology = /apologi[sz]e/i.test(instructions) ? "We are sorry." : "Noted.";
  return /next/i.test(instructions) ? `${apology} We will put it right today.` : apology;
}
