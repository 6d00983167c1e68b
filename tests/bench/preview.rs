//! The time from saving a file of the sample site to its new page being served: `cargo bench`.

use std::error::Error;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const SAVES: usize = 21;

/// A file, some of its text, and a page that shows that text.
const EDITS: [(&str, &str, &str); 3] = [
    ("content/guides/flags.md", "Documentation drifts", "/en/guides/flags/"),
    ("content/lyralogin/cluster.yaml", "Green Obsidian", "/it/lyralogin/"),
    ("locales/en/sample.ftl", "Scratch space", "/en/lyralogin/storage/"),
];

type Outcome<T> = Result<T, Box<dyn Error>>;

fn copy_sample(to: &Path) -> Outcome<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for entry in
        ["content", "locales"].iter().flat_map(|folder| walkdir::WalkDir::new(root.join(folder)))
    {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(root)?);
        if entry.file_type().is_dir() {
            fs::create_dir(copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}

fn get(address: &str, path: &str) -> Outcome<String> {
    let (mut stream, mut answer) = (TcpStream::connect(address)?, String::new());
    stream.write_all(
        format!("GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n").as_bytes(),
    )?;
    stream.read_to_string(&mut answer)?;
    Ok(answer)
}

/// `read` gives the current text of a page.
fn measure(name: &str, site: &Path, read: impl Fn(&str) -> Outcome<String>) -> Outcome<()> {
    for (file, text, page) in EDITS {
        let original = fs::read_to_string(site.join(file))?;
        let mut times = Vec::new();
        for save in 0..SAVES {
            std::thread::sleep(Duration::from_millis(500));
            let (start, edited) = (Instant::now(), format!("{text} edit-{save}-"));
            fs::write(site.join(file), original.replace(text, &edited))?;
            while !read(page)?.contains(&edited) {
                if start.elapsed() > Duration::from_secs(30) {
                    return Err(format!("{page} never showed the edit to {file}").into());
                }
                std::thread::sleep(Duration::from_millis(3));
            }
            times.push(start.elapsed().as_millis());
        }
        times.sort_unstable();
        println!("{name}, {file}: median {} ms, slowest {} ms", times[SAVES / 2], times[SAVES - 1]);
    }
    Ok(())
}

fn main() -> Outcome<()> {
    for name in ["serve --port 0", "build --watch"] {
        let site = tempfile::tempdir()?;
        copy_sample(site.path())?;
        let mut command = Command::new(env!("CARGO_BIN_EXE_cluster-docs"));
        command.args(name.split(' ')).current_dir(site.path());
        let mut running = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let mut greeting = String::new();
        BufReader::new(running.stdout.as_mut().ok_or("no output")?).read_line(&mut greeting)?;
        let outcome = measure(name, site.path(), |page| match greeting.split('/').nth(2) {
            Some(address) => get(address, page),
            None => Ok(fs::read_to_string(site.path().join(format!("public{page}index.html")))?),
        });
        running.kill()?;
        running.wait()?;
        outcome?;
    }
    Ok(())
}
