//! A solution made ready in a temporary folder, and one run of it on one case.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Component, Path};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tempfile::TempDir;

use super::case::{Answers, Case};
use super::language::{LANGUAGES, Language, NO_SOLUTION};
use super::process::{self, Ending, Finished};
use super::{CheckError, Solution};
use crate::files::{Kind, clean, clean_lines, decode_source, excerpt, name_of, read_bytes};

pub(super) struct Program {
    folder: TempDir,
    kind: Kind,
    command: Vec<OsString>,
    /// Nothing for a COMMAND.
    file: Option<SourceFile>,
    timeout: Duration,
    /// Set by Ctrl+C. The process then unwinds as usual, which is what removes the folder.
    interrupted: Arc<AtomicBool>,
    pub supplied_headers: bool,
}

struct SourceFile {
    language: &'static Language,
    name: String,
    text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Passed,
    Wrong,
    Crashed,
    Timeout,
}

/// One run. Its text is clean, and only the end of what was printed.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub verdict: Verdict,
    pub ending: Ending,
    pub elapsed: Duration,
    /// The answer as given, and as read.
    pub reply: String,
    pub got: Option<Answers>,
    pub stdout: String,
    pub stderr: String,
}

impl Program {
    pub fn prepare(solution: &Solution, kind: Kind, timeout: Duration) -> Result<Self, CheckError> {
        let interrupted = Arc::new(AtomicBool::new(false));
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, interrupted.clone())?;
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, interrupted.clone())?;
        }
        let (command, file) = match solution {
            Solution::Command(command) => (command.clone(), None),
            Solution::File(path) => (Vec::new(), Some(SourceFile::read(path)?)),
        };
        let folder = tempfile::Builder::new().prefix("keypar-check-").tempdir()?;
        let mut program = Self { folder, kind, command, file, timeout, interrupted, supplied_headers: false };
        if let Some(file) = &program.file {
            program.supplied_headers = program.build(file)?;
            program.command = program.expand(file.language.run);
        }
        Ok(program)
    }

    /// Compiles, and tells whether that took added headers.
    fn build(&self, SourceFile { language, name, text }: &SourceFile) -> Result<bool, CheckError> {
        if self.kind != Kind::Treasure && !text.contains("solution") {
            return Err(CheckError::NoSolution);
        }
        let adapted = (language.adapt)(text);
        for (name, contents) in language.files.iter().copied().chain([(language.source, adapted.as_str())]) {
            place(&self.folder.path().join(name), contents)?;
        }
        let mut complaint = None;
        for extra in [&[][..]].iter().chain(language.retries) {
            let mut command = self.command(&self.expand(&[language.build, extra].concat()));
            command.current_dir(&self.folder).stdin(Stdio::null());
            let built = self.launch(command, Duration::MAX, &|| false)?;
            if matches!(built.ending, Ending::Exited(status) if status.success()) {
                return Ok(!extra.is_empty());
            }
            complaint.get_or_insert_with(|| built.stderr.text() + &built.stdout.text());
        }
        let complaint = self.in_users_terms(&complaint.unwrap_or_default()).replace(language.source, name);
        Err(CheckError::Compile(
            complaint
                .lines()
                .filter(|line| !line.starts_with("In file included from keypar_driver"))
                .take(20)
                .map(|line| excerpt(line, 300) + "\n")
                .collect(),
        ))
    }

    /// Runs one case in a fresh process. A FILE gets an empty folder of its own too.
    pub fn run(&self, case: &Case, stop: &dyn Fn() -> bool) -> Result<Trial, CheckError> {
        let scratch = TempDir::new_in(&self.folder)?;
        let input = scratch.path().join(".case");
        fs::write(&input, case.input())?;
        let mut command = self.command(&self.command);
        command.stdin(File::open(input)?);
        if self.file.is_some() {
            command.current_dir(&scratch);
        }
        self.trial(command, scratch.path(), case, stop)
    }

    /// The file that the program takes its input from, if it passes with that file and no standard input.
    pub fn input_file(&self, case: &Case) -> Result<Option<String>, CheckError> {
        let text = self.file.as_ref().map_or("", |file| &file.text);
        // It runs two folders down, so that a name may go up as far and stay inside.
        let stays_inside = |name: &&str| {
            let name =
                name.strip_prefix("../").map_or(*name, |rest| rest.strip_prefix("../").unwrap_or(rest));
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        };
        let mut names: Vec<&str> =
            text.split(['"', '\'', '`']).filter(|name| name.ends_with(".txt") && name.len() < 100).collect();
        names.retain(|name| *name != "input.txt" && !name.contains("output"));
        // A COMMAND's paths are relative to the user's folder, where no file may be put.
        let anchored = |word: &OsString| {
            std::path::absolute(word).ok().filter(|path| path.is_file()).map_or(word.clone(), Into::into)
        };
        let words: Vec<OsString> = self.command.iter().map(anchored).collect();

        for name in names.into_iter().filter(stays_inside).take(3).chain(["input.txt"]) {
            let scratch = TempDir::new_in(&self.folder)?;
            let mut command = self.command(if self.file.is_some() { &self.command } else { &words });
            let inside = scratch.path().join("a/b");
            fs::create_dir_all(&inside)?;
            command.current_dir(&inside).stdin(Stdio::null());
            match place(&inside.join(name), &case.input())
                .and_then(|()| self.trial(command, scratch.path(), case, &|| false))
            {
                Ok(trial) if trial.verdict == Verdict::Passed => return Ok(Some(clean(name))),
                Err(CheckError::Interrupted) => return Err(CheckError::Interrupted),
                _ => {}
            }
        }
        Ok(None)
    }

    /// A line that plainly calls `solution` outside any function.
    pub fn top_level_call(&self) -> Option<usize> {
        let calls = |line: &str| {
            line.contains("solution(")
                && ["print(", "console.log(", "solution(["].iter().any(|start| line.starts_with(start))
        };
        self.file.as_ref()?.text.lines().position(calls).map(|line| line + 1)
    }

    fn trial(
        &self,
        mut command: Command,
        scratch: &Path,
        case: &Case,
        stop: &dyn Fn() -> bool,
    ) -> Result<Trial, CheckError> {
        let answer_file = scratch.join(".answer");
        command.env("KEYPAR_ANSWER", &answer_file);
        let Finished { ending, elapsed, stdout, stderr } = self.launch(command, self.timeout, stop)?;
        let written = String::from_utf8_lossy(&read_bytes(&answer_file).unwrap_or_default()).into_owned();
        if written == NO_SOLUTION {
            return Err(CheckError::NoSolution);
        }
        let printed = stdout.text();
        let reply = match self.kind {
            Kind::Treasure => &stdout.numbered,
            _ if self.file.is_some() => &written,
            _ => printed.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default(),
        };
        let (verdict, got) = match ending {
            Ending::Exited(status) if status.success() => {
                let expected = case.expected();
                let got = case
                    .read_reply(self.kind, reply)
                    .filter(|_| !reply.is_empty() || expected.iter().all(Vec::is_empty));
                (if got == Some(expected) { Verdict::Passed } else { Verdict::Wrong }, got)
            }
            Ending::Exited(_) => (Verdict::Crashed, None),
            Ending::TimedOut | Ending::Flooded | Ending::Stopped => (Verdict::Timeout, None),
        };
        let reply =
            excerpt(if reply.is_empty() && self.kind == Kind::Treasure { &printed } else { reply }, 200);
        let stderr = end_of(&self.in_users_terms(&stderr.text()));
        Ok(Trial { verdict, ending, elapsed, reply, got, stdout: end_of(&printed), stderr })
    }

    fn launch(
        &self,
        command: Command,
        limit: Duration,
        stop: &dyn Fn() -> bool,
    ) -> Result<Finished, CheckError> {
        let interrupted = || self.interrupted.load(Ordering::Relaxed);
        let name = name_of(Path::new(command.get_program()));
        let finished = process::run(command, limit, &|| interrupted() || stop());
        if interrupted() {
            Err(CheckError::Interrupted)
        } else {
            finished.map_err(|cause| CheckError::CannotStart(name, cause))
        }
    }

    fn command(&self, words: &[OsString]) -> Command {
        let mut command = Command::new(words.first().cloned().unwrap_or_default());
        command.args(words.iter().skip(1));
        if let Some(file) = &self.file {
            // What a killed compiler leaves behind then goes with the folder.
            command.env("TMPDIR", self.folder.path()).envs(file.language.environment.iter().copied());
        }
        command
    }

    fn expand(&self, words: &[&str]) -> Vec<OsString> {
        let expand = |word: &&str| match word.strip_prefix("{dir}/") {
            Some(name) => self.folder.path().join(name).into(),
            None => word.replace("{kind}", self.kind.name()).into(),
        };
        words.iter().map(expand).collect()
    }

    /// Puts the user's file name where a message has the path of its copy.
    fn in_users_terms(&self, message: &str) -> String {
        let Some(file) = &self.file else { return message.to_owned() };
        message.replace(&*self.folder.path().join(file.language.source).to_string_lossy(), &file.name)
    }
}

impl SourceFile {
    fn read(path: &Path) -> Result<Self, CheckError> {
        let bytes = read_bytes(path).map_err(|error| CheckError::Unreadable(error.to_string()))?;
        let known = || LANGUAGES.iter().flat_map(|language| language.extensions).copied().collect();
        let language = Language::of(path).ok_or_else(|| CheckError::UnknownLanguage(known()))?;
        Ok(Self { language, name: name_of(path), text: decode_source(&bytes) })
    }
}

fn place(path: &Path, contents: &str) -> Result<(), CheckError> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    Ok(fs::write(path, contents)?)
}

fn end_of(output: &str) -> String {
    const KEPT: usize = 16 << 10;
    match output.char_indices().nth_back(KEPT) {
        Some((at, _)) => format!("...{}", clean_lines(&output[at..])),
        None => clean_lines(output),
    }
}
