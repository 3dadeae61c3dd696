use crate::ROUND_TRIP;
use crate::accessibility::assert_axe_finds_nothing;
use crate::browser::{Browser, Device};
use crate::relay::{Fault, Relay};
use crate::support::{Server, arbiter_file};

async fn drop_files(browser: &Browser, files: &[Vec<u8>]) {
    let script = format!(
        "{files:?}.reduce((held, bytes, at) => (held.items.add(new File([new Uint8Array(bytes)], at)), held), window.held = new DataTransfer())
            && document.dispatchEvent(new DragEvent('drop', {{ dataTransfer: held }}))"
    );
    browser.eval(&script).await;
}

#[tokio::test]
async fn dropped_files_all_arrive_through_a_bad_network_and_one_alone_is_replayed() {
    let server = Server::start();
    let (relay, browser) =
        (Relay::start(&server, ROUND_TRIP).await, Browser::start(Device::Laptop).await);
    browser.visit(&format!("{}/recordings", relay.origin)).await;
    relay.cut();
    let files = (10..40).map(|pace| arbiter_file(pace, true)).chain([vec![1, 2, 3]]);
    drop_files(&browser, &files.collect::<Vec<_>>()).await;
    browser.wait_for("#mistake:not([hidden])").await;
    relay.plan(&[Fault::DropRequest, Fault::Repeat]);
    browser.expect("document.querySelectorAll('#files tbody tr').length", 31).await;
    browser.wait_for("#counts[data-refused='1']").await;
    assert_eq!(server.number("SELECT count(*) FROM games").await, 30);
    assert_eq!(server.number("SELECT count(*) FROM players").await, 1);
    browser
        .expect("getComputedStyle(counts).color == getComputedStyle(document.body).color", true)
        .await;
    assert_axe_finds_nothing(&browser, "an upload's list").await;

    browser.reload().await;
    browser.expect("document.querySelectorAll('#files tbody tr').length", 31).await;
    drop_files(&browser, &[arbiter_file(5, false)]).await;
    browser.wait_for("#playback").await;
    browser.click("#playback").await;
    browser.wait_for("[data-state=exploded] ~ .pointer").await;
}

#[tokio::test]
async fn a_dropped_folder_is_read_to_any_depth() {
    let (server, browser) = (Server::start(), Browser::start(Device::Laptop).await);
    browser.visit(&format!("{}/recordings", server.origin)).await;
    // A script cannot drop a real folder, so this one imitates the entries that a browser gives.
    let drop_folder = format!(
        "(() => {{
            const file = (fullPath, bytes) => ({{ fullPath, name: fullPath.split('/').pop(), isFile: true,
                file: (give) => give(new Blob([new Uint8Array(bytes)])) }});
            const folder = (fullPath, inside) => ({{ fullPath, name: fullPath.split('/').pop(), isDirectory: true,
                createReader: () => ({{ readEntries: (give) => give(inside.splice(0, 1)) }}) }});
            const root = folder('/games', [file('/games/a', {:?}), file('/games/.DS_Store', []),
                folder('/games/old', [file('/games/old/b', {:?})])]);
            const dataTransfer = {{ items: [{{ webkitGetAsEntry: () => root, getAsFile: () => null }}] }};
            return document.dispatchEvent(Object.assign(new Event('drop'), {{ dataTransfer }}));
        }})()",
        arbiter_file(20, true),
        arbiter_file(30, true),
    );
    browser.eval(&drop_folder).await;
    let names = "[...document.querySelectorAll('#files bdi')].map((name) => name.textContent)";
    browser.expect(names, vec!["games/a", "games/old/b"]).await;
}
