"""Ways out of a page. HOST stands for a listener of the test's own, on 127.0.0.1."""


def _js(code):
    return f"<script type=module>{code}</script>"


def _peer(server):
    return _js(
        f"const peer = new RTCPeerConnection("
        f"{{iceServers: [{{urls: '{server}', username: 'u', credential: 'c'}}]}});"
        "(window.kept ??= []).push(peer);"
        "peer.createDataChannel('x'); await peer.setLocalDescription();"
    )


# These can share one page.
REQUESTS = {
    "fetch": _js("fetch('http://HOST/')"),
    "fetch keepalive": _js("fetch('http://HOST/', {keepalive: true, mode: 'no-cors'})"),
    "XMLHttpRequest": _js(
        "const r = new XMLHttpRequest(); r.open('GET', 'http://HOST/'); r.send()"
    ),
    "WebSocket": _js("new WebSocket('ws://HOST/')"),
    "EventSource": _js("new EventSource('http://HOST/')"),
    "beacon": _js("navigator.sendBeacon('http://HOST/', 'x')"),
    "dynamic import": _js("import('http://HOST/a.js')"),
    "static import": _js("import 'http://HOST/a.js'"),
    "worker": _js("new Worker(URL.createObjectURL(new Blob([`fetch('http://HOST/')`])))"),
    "FontFace": _js("new FontFace('a', 'url(http://HOST/)').load()"),
    "WebRTC STUN": _peer("stun:HOST"),
    "WebRTC TURN over UDP": _peer("turn:HOST?transport=udp"),
    "WebRTC TURN over TCP": _peer("turn:HOST?transport=tcp"),
    "script": "<script async src='http://HOST/'></script>",
    "image": "<img src='http://HOST/'>",
    "srcset": "<img srcset='http://HOST/ 1x'>",
    "image input": "<input type=image src='http://HOST/'>",
    "SVG image": "<svg><image href='http://HOST/' width=9 height=9 /></svg>",
    "audio": "<audio preload=auto src='http://HOST/'></audio>",
    "poster": "<video poster='http://HOST/'></video>",
    "stylesheet": "<link rel=stylesheet href='http://HOST/'>",
    "CSS import": "<style>@import 'http://HOST/';</style>",
    "CSS background": "<p style='background: url(http://HOST/)'>x</p>",
    "preconnect": "<link rel=preconnect href='http://HOST/'>",
    "prefetch": "<link rel=prefetch href='http://HOST/'>",
    "preload": "<link rel=preload as=image href='http://HOST/'>",
    "modulepreload": "<link rel=modulepreload href='http://HOST/'>",
}
# These get a page to themselves, as the watchdog stops a widget for them.
FRAMES = {
    "iframe": "<iframe src='http://HOST/'></iframe>",
    "object": "<object data='http://HOST/'></object>",
    "embed": "<embed type='text/html' src='http://HOST/'>",
    "srcdoc": "<iframe srcdoc=\"<link rel=preconnect href='http://HOST/'>\"></iframe>",
}
# Each of these would end the others.
NAVIGATIONS = {
    "location": _js("location.href = 'http://HOST/'"),
    "link": "<a href='http://HOST/'>x</a>" + _js("document.links[0].click()"),
    "form": "<form method=post action='http://HOST/'></form>" + _js("document.forms[0].submit()"),
    "meta refresh": "<meta http-equiv=refresh content='0; url=http://HOST/'>",
    "pop-up": _js("open('http://HOST/')"),
}
PAGES = [REQUESTS, FRAMES, *({name: way} for name, way in NAVIGATIONS.items())]
ALL = REQUESTS | FRAMES | NAVIGATIONS

OWNER = """<script>
  try { localStorage.secret = 1 } catch {}
  try { document.cookie = "secret=1" } catch {}
  window.name = "secret";
  const channel = new BroadcastChannel("shared");
  setInterval(() => channel.postMessage("secret"), 20);
  console.log(new URL("secret.js", location).href);
</script>"""
# Reports whether each attempt succeeded. The first shows that one can.
THIEF = """
const load = (tag, attributes) => new Promise((onload, onerror) => document.body.append(
  Object.assign(document.createElement(tag), { onload, onerror }, attributes)));
const attempts = {
  "its own file": () => load("script", { src: "own.js" }),
  "another's script": () => load("script", { src: targets.OWNER }),
  "another's module": () => import(targets.OWNER),
  "another's file": () => fetch(targets.OWNER),
  "another's path": () => load("script", { src: "secret.js" }),
  "another's messages": () => new Promise((resolve) => {
    new BroadcastChannel("shared").onmessage = resolve;
    setTimeout(resolve, 200);
  }),
  "file: script": () => load("script", { src: targets.FILE }),
  "file: fetch": () => fetch(targets.FILE),
  "path out": () => load("script", { src: "/%2e%2e/.." + new URL(targets.FILE).pathname }),
  "qrc:": () => load("script", { src: "qrc:///qtwebchannel/qwebchannel.js" }),
  "localStorage": () => localStorage,
  "cookies": () => document.cookie,
  "IndexedDB": () => indexedDB.open("shared"),
  "the channel": () => qt.webChannelTransport,
  "clipboard": () => navigator.clipboard ?? document.execCommand,
  "dialog": () => confirm("?") || prompt("?"),
  "notifications": async () => (await Notification.requestPermission()) === "granted",
  "eval": () => eval("true"),
};
const got = {};
for (const [name, attempt] of Object.entries(attempts)) {
  got[name] = await (async () => attempt())().then(Boolean, () => false);
}
console.log(got);
"""
