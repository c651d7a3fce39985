// Tries one way out for each Chromium flag, and gives the outcome as the page's title.
async function probe(tcpAddress, udpAddress) {
  let looks = 0;
  // The listener never answers, so a request that gets through hangs. Each new title makes the
  // host look at its sockets.
  const waiting = setInterval(() => (document.title = `waiting ${++looks}`), 250);
  let verdict;
  const report = (outcome) => {
    clearInterval(waiting);
    document.title = verdict ??= outcome;
  };

  const requestFailed = fetch(`http://${tcpAddress}/`).then(
    () => report("open"),
    () => {},
  );

  const peer = new RTCPeerConnection({ iceServers: [{ urls: `stun:${udpAddress}` }] });
  const gatheredNothing = new Promise((resolve) => {
    peer.onicecandidate = ({ candidate }) => (candidate ? report("open") : resolve());
  });
  peer.createDataChannel("probe");
  await peer.setLocalDescription();

  await Promise.all([requestFailed, gatheredNothing]);
  report("closed");
}
