//! What one upload may cost the server and its other players.

use std::fs;

use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use crate::support::{Player, Server, arbiter_file, file_head};

#[tokio::test]
async fn a_video_is_named_and_the_other_files_go_on() {
    let server = Server::start();
    let files: [(&str, &[u8]); 2] = [("film", &vec![7; 300 << 20]), ("a", &arbiter_file(20, true))];
    let rows = Player::new(&server).upload_files(&files).await.texts("#files tbody tr");
    assert!(
        rows[0].starts_with("film") && rows[0].contains("4 MB") && rows[1].starts_with("a Won"),
        "{rows:?}"
    );
}

#[tokio::test]
async fn a_huge_file_name_or_a_boundary_that_never_comes_is_refused() {
    let server = Server::start();
    let player = Player::new(&server);
    for path in ["/recordings", "/analyze"] {
        for body in [file_head(&"x".repeat(70 << 20)), vec![b'x'; 70 << 20]] {
            let refusal = player.upload_raw(path, body).await;
            assert!(refusal.code == 413 && refusal.text("main").contains("far too long"), "{path}");
        }
    }
    if cfg!(target_os = "linux") {
        let status = fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
        let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1).unwrap();
        assert!(peak.parse::<u32>().unwrap() < 70_000, "{peak} KB");
    }
}

#[tokio::test]
async fn stalled_uploads_hold_up_no_page_and_no_other_upload_and_leave_no_file() {
    let mut server = Server::start();
    let mut stalled = Vec::new();
    for _ in 0..8 {
        let head = "POST /recordings HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9000000\r\n\
                    Content-Type: multipart/form-data; boundary=b\r\n\r\n";
        let mut stream = TcpStream::connect(server.address()).await.unwrap();
        stream
            .write_all(&[head.as_bytes(), &file_head("a"), &vec![7; 100_000]].concat())
            .await
            .unwrap();
        stalled.push(stream);
    }
    let player = Player::new(&server);
    assert_eq!(player.get("/").await.code, 200);
    assert!(player.upload("/recordings", arbiter_file(20, true)).await.has("#replay"));

    server.kill();
    for file in fs::read_dir(server.data_dir()).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        assert!(name.starts_with("minesweeper.db") || name == "server.lock", "{name}");
    }
}
