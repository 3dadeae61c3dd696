#![allow(dead_code, reason = "the tests and the benchmark each use their own share")]

use std::io::{BufRead, BufReader};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use fantoccini::actions::{
    ActionSequence, InputSource, KeyAction, KeyActions, MouseActions, PointerAction, TouchActions,
};
use fantoccini::wd::WindowHandle;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Server, words};

pub const LEFT: u64 = 0;
pub const MIDDLE: u64 = 1;
pub const RIGHT: u64 = 2;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

/// The `WebKit` driver releases the left button whichever one it is asked to, so the others stay down in
/// `MouseEvent.buttons`. This makes any release let go of them all.
const MEND_BUTTONS: &str = "window.areButtonsMended ??= (() => {
    let held = 0;
    addEventListener('mouseup', () => { held = 0 }, true);
    addEventListener('mousedown', (event) => {
        held |= [1, 4, 2][event.button];
        Object.defineProperty(event, 'buttons', { value: held });
    }, true);
    return true;
})()";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Laptop,
    NoScript,
    /// 360 by 640, with a touch screen. Always Chromium.
    Phone,
    PhoneWithoutScript,
}

impl Device {
    pub fn is_phone(self) -> bool {
        matches!(self, Self::Phone | Self::PhoneWithoutScript)
    }

    fn has_script(self) -> bool {
        matches!(self, Self::Laptop | Self::Phone)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Engine {
    Chromium,
    Firefox,
    /// It has no headless mode, so it needs a display, such as `xvfb-run` gives.
    WebKit,
}

impl Engine {
    /// As `BROWSER` says.
    pub fn chosen() -> Self {
        match std::env::var("BROWSER").as_deref() {
            Ok("firefox") => Self::Firefox,
            Ok("webkit") => Self::WebKit,
            _ => Self::Chromium,
        }
    }
}

/// A browser, with its driver from `PATH`.
pub struct Browser {
    pub client: Client,
    /// Where the driver listens.
    pub driver_url: String,
    device: Device,
    engine: Engine,
    driver: Child,
    _profile: TempDir,
}

impl Browser {
    pub async fn start(device: Device) -> Self {
        let profile = TempDir::new().unwrap();
        let is_phone = device.is_phone();
        let engine = if is_phone { Engine::Chromium } else { Engine::chosen() };
        // chromedriver takes a free IPv6 port, and exits if another test holds the same one in IPv4.
        let mut started = None;
        for _ in 0..5 {
            started = start_driver(engine, profile.path()).await;
            if started.is_some() {
                break;
            }
        }
        let (driver, port) = started.expect("the driver did not start");
        let driver_url = format!("http://127.0.0.1:{port}");
        let capabilities = match engine {
            Engine::Chromium => chromium(device, profile.path().metadata().unwrap().uid() == 0),
            Engine::Firefox => firefox(device),
            Engine::WebKit => webkit(device),
        };
        let client = ClientBuilder::new(HttpConnector::new())
            .capabilities(capabilities.as_object().unwrap().clone())
            .connect(&driver_url)
            .await
            .unwrap();
        Self { client, driver_url, device, engine, driver, _profile: profile }
    }

    /// A browser at `origin` whose player has been dealt these mines.
    pub async fn dealt(device: Device, server: &Server, origin: &str, picture: &str) -> Self {
        let browser = Self::start(device).await;
        browser.visit(&format!("{origin}/settings")).await;
        browser.click("[value=Save]").await;
        browser.wait_for(".success").await;
        server.deal(picture).await;
        browser.visit(origin).await;
        browser
    }

    pub async fn visit(&self, url: &str) {
        self.client.goto(url).await.unwrap();
        self.expect("document.readyState", "complete").await;
    }

    pub async fn eval(&self, expression: &str) -> Value {
        self.client.execute(&format!("return ({expression})"), vec![]).await.unwrap()
    }

    /// Waits until a JavaScript expression has this value.
    pub async fn expect(&self, expression: &str, expected: impl Into<Value>) {
        let (expected, start) = (expected.into(), Instant::now());
        loop {
            let found = self.client.execute(&format!("return ({expression})"), vec![]).await;
            if found.as_ref().is_ok_and(|found| *found == expected) {
                return;
            }
            assert!(start.elapsed() < PATIENCE, "{expression}\n is {found:?}\n not {expected}");
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }

    pub async fn wait_for(&self, selector: &str) {
        self.expect(&format!("document.querySelector({selector:?}) !== null"), true).await;
    }

    pub async fn expect_text(&self, selector: &str, text: &str) {
        self.expect(&format!("document.querySelector({selector:?}).textContent"), text).await;
    }

    pub async fn expect_focus(&self, id: &str) {
        self.expect("document.activeElement.id", id).await;
    }

    /// Waits until every move is answered and the board looks like the picture.
    pub async fn expect_board(&self, picture: &str) {
        let rows = "document.querySelector('[data-pending], [data-dealing]') ? 'waiting' :
            [...document.querySelectorAll('#board tr:not(.ruler)')]
                .map((row) => [...row.querySelectorAll('input')].map((square) => square.value).join(''))";
        self.expect(rows, words(picture)).await;
    }

    /// Makes the page's own window this big, whatever the browser has around it.
    pub async fn resize(&self, width: u32, height: u32) {
        let (outer_width, outer_height) = self.client.get_window_size().await.unwrap();
        let inner = self.eval("[innerWidth, innerHeight]").await;
        let frame = |outer: u64, axis: usize| u32::try_from(outer - inner[axis].as_u64().unwrap());
        let size =
            (width + frame(outer_width, 0).unwrap(), height + frame(outer_height, 1).unwrap());
        self.client.set_window_size(size.0, size.1).await.unwrap();
        self.expect("[innerWidth, innerHeight]", vec![width, height]).await;
    }

    /// Opens `url` in a new tab. Returns the tab that was shown before.
    pub async fn open_tab(&self, url: &str) -> WindowHandle {
        let before = self.client.window().await.unwrap();
        self.show_tab(self.client.new_window(true).await.unwrap().handle).await;
        self.visit(url).await;
        before
    }

    pub async fn show_tab(&self, tab: WindowHandle) {
        self.client.switch_to_window(tab).await.unwrap();
        // A driver's tabs may all count as visible, and then the page would hear nothing.
        self.eval("document.dispatchEvent(new Event('visibilitychange'))").await;
    }

    /// Sends a command of Chromium's `DevTools` protocol, and returns its result.
    pub async fn devtools(&self, command: &str, params: Value) -> Value {
        let session = self.client.session_id().await.unwrap().unwrap();
        let url = format!("{}/session/{session}/goog/cdp/execute", self.driver_url);
        let body = json!({ "cmd": command, "params": params }).to_string();
        let reply = reqwest::Client::new().post(url).body(body).send().await.unwrap();
        serde_json::from_str::<Value>(&reply.text().await.unwrap()).unwrap()["value"].take()
    }

    pub async fn reload(&self) {
        self.client.refresh().await.unwrap();
    }

    pub async fn focus(&self, selector: &str) {
        self.eval(&format!("document.querySelector({selector:?}).focus()")).await;
    }

    /// Waits until each element is wholly on the screen, with nothing over its middle.
    pub async fn expect_in_view(&self, selectors: &[&str]) {
        for selector in selectors {
            let obstacle = format!(
                "[document.querySelector({selector:?})].map((element) => {{
                    const {{ left, right, top, bottom }} = element.getBoundingClientRect();
                    const found = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
                    if (bottom <= innerHeight && element.contains(found)) return 'none';
                    return `at ${{left}}, ${{top}} is ${{found?.cloneNode().outerHTML}}`;
                }})[0]"
            );
            self.expect(&obstacle, "none").await;
        }
    }

    /// A computed style of the element that `selector` finds, as an expression.
    pub fn style(selector: &str, property: &str) -> String {
        format!("getComputedStyle(document.querySelector({selector:?})).{property}")
    }

    pub async fn click(&self, selector: &str) {
        if self.device == Device::PhoneWithoutScript {
            // A page without script holds its board on the focused square for a moment, with an animation.
            self.expect("document.getElementById('viewport')?.getAnimations().length ?? 0", 0)
                .await;
        }
        // A driver's own scrolling would leave the element under the bar at the foot of a phone.
        if self.device.is_phone() || self.engine == Engine::WebKit {
            let reveal = "scrollIntoView({ block: 'nearest', inline: 'nearest' })";
            self.eval(&format!("document.querySelector({selector:?}).{reveal}")).await;
        }
        // With script off, the driver waits for ever for a touch to be handled.
        if self.device == Device::PhoneWithoutScript {
            let (x, y) = self.middle(selector).await;
            self.eval(&format!("document.elementFromPoint({x}, {y}).click()")).await;
            return;
        }
        self.client.find(Locator::Css(selector)).await.unwrap().click().await.unwrap();
    }

    /// The action that puts a pointer on the middle of an element.
    pub async fn to(&self, selector: &str) -> PointerAction {
        let (x, y) = self.middle(selector).await;
        PointerAction::MoveTo { duration: Some(Duration::ZERO), x, y }
    }

    pub async fn middle(&self, selector: &str) -> (f64, f64) {
        let rect = self
            .eval(&format!("document.querySelector({selector:?}).getBoundingClientRect().toJSON()"))
            .await;
        let middle = |start: &str, end: &str| {
            rect[start].as_f64().unwrap().midpoint(rect[end].as_f64().unwrap()).round()
        };
        (middle("left", "right"), middle("top", "bottom"))
    }

    pub async fn mouse(&self, actions: impl IntoIterator<Item = PointerAction>) {
        if self.engine == Engine::WebKit {
            self.eval(MEND_BUTTONS).await;
        }
        let mouse = actions.into_iter().fold(MouseActions::new("mouse".into()), InputSource::then);
        self.client.perform_actions(mouse).await.unwrap();
    }

    pub async fn press(&self, button: u64, selector: &str) {
        self.mouse([self.to(selector).await, down(button), up(button)]).await;
    }

    /// Each list of actions is one finger.
    pub async fn touch(&self, fingers: Vec<Vec<PointerAction>>) {
        let sequences = fingers.into_iter().enumerate().map(|(finger, actions)| {
            actions
                .into_iter()
                .fold(TouchActions::new(format!("finger {finger}")), InputSource::then)
                .into()
        });
        self.client.perform_actions(sequences.collect::<Vec<ActionSequence>>()).await.unwrap();
    }

    pub async fn hold(&self, selector: &str, milliseconds: u64) {
        self.touch(vec![vec![self.to(selector).await, down(LEFT), pause(milliseconds), up(LEFT)]])
            .await;
    }

    /// Presses and releases each key in turn.
    pub async fn keys(&self, keys: &str) {
        let strokes =
            keys.chars().flat_map(|value| [KeyAction::Down { value }, KeyAction::Up { value }]);
        self.keyboard(strokes).await;
    }

    pub async fn keyboard(&self, actions: impl IntoIterator<Item = KeyAction>) {
        let keyboard =
            actions.into_iter().fold(KeyActions::new("keyboard".into()), InputSource::then);
        self.client.perform_actions(keyboard).await.unwrap();
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // The browser is in the driver's process group, and would outlive the driver alone.
        Command::new("sh")
            .args(["-c", &format!("kill -KILL -{}", self.driver.id())])
            .status()
            .unwrap();
        self.driver.wait().unwrap();
    }
}

pub fn down(button: u64) -> PointerAction {
    PointerAction::Down { button }
}

pub fn up(button: u64) -> PointerAction {
    PointerAction::Up { button }
}

pub fn pause(milliseconds: u64) -> PointerAction {
    PointerAction::Pause { duration: Duration::from_millis(milliseconds) }
}

/// Returns the driver's process, and the port that it listens on. `None` if it exits instead.
async fn start_driver(engine: Engine, profile: &Path) -> Option<(Child, u16)> {
    let spawn = |program: &str, flags: &[&str]| {
        Command::new(program)
            .args(flags)
            .env("TMPDIR", profile)
            .process_group(0)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap_or_else(|error| panic!("cannot start {program}: {error}"))
    };
    let (mut driver, ready) = match engine {
        Engine::Chromium => (spawn("chromedriver", &["--port=0"]), "successfully on port "),
        Engine::Firefox => {
            (spawn("geckodriver", &["--port=0", "--websocket-port=0"]), "Listening on 127.0.0.1:")
        }
        // This driver cannot choose a port, and does not say when it is ready.
        Engine::WebKit => {
            let free = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
            let mut driver = spawn("WebKitWebDriver", &[&format!("--port={}", free.port())]);
            while tokio::net::TcpStream::connect(free).await.is_err() {
                assert!(driver.try_wait().unwrap().is_none(), "WebKitWebDriver stopped");
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
            return Some((driver, free.port()));
        }
    };
    let mut lines = BufReader::new(driver.stdout.take().unwrap()).lines().map_while(Result::ok);
    let port = lines.find_map(|line| line.split_once(ready)?.1.trim_end_matches('.').parse().ok());
    // The driver stalls if nobody reads what it prints.
    std::thread::spawn(move || lines.count());
    if port.is_none() {
        driver.wait().unwrap();
    }
    Some((driver, port?))
}

fn chromium(device: Device, is_root: bool) -> Value {
    let mut flags = vec![
        "--headless",
        "--window-size=1366,800",
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ];
    flags.extend(is_root.then_some("--no-sandbox"));
    let mut options = json!({ "args": flags });
    if !device.has_script() {
        options["prefs"] = json!({ "profile.managed_default_content_settings.javascript": 2 });
    }
    if device.is_phone() {
        options["mobileEmulation"] =
            json!({ "deviceMetrics": { "width": 360, "height": 640, "touch": true } });
    }
    json!({ "goog:chromeOptions": options })
}

fn firefox(device: Device) -> Value {
    json!({ "moz:firefoxOptions": {
        "args": ["-headless", "--width=1366", "--height=768"],
        "prefs": { "javascript.enabled": device.has_script() },
    } })
}

fn webkit(device: Device) -> Value {
    // With all script off, the driver could not look at the page either.
    let scripts = format!("--enable-javascript-markup={}", device.has_script());
    json!({ "webkitgtk:browserOptions": { "args": ["--automation", "--geometry=1366x800", scripts] } })
}
