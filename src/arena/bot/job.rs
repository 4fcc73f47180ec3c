//! On Windows, a program and all that it starts are held in a job object, which is killed whole.
//!
//! No crate offers all three of a suspended start, killing on close and the error mode.
#![allow(unsafe_code)]

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{ptr, thread};

use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::System::Diagnostics::Debug::{
    GetErrorMode, SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectBasicAccountingInformation,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NO_WINDOW, CREATE_SUSPENDED, GetCurrentProcess, OpenThread, ResumeThread,
    THREAD_SUSPEND_RESUME,
};

/// How long killed processes are given to go. Until then, their files cannot be removed.
const DEATH_TIMEOUT: Duration = Duration::from_secs(2);
const DEATH_POLL_INTERVAL: Duration = Duration::from_millis(1);
const KILLED_STATUS: u32 = 1;

/// Its processes die when it is closed, which Windows does itself if jeux is killed.
#[derive(Debug)]
pub(super) struct Job(OwnedHandle);

impl Job {
    /// The program joins the job before its first instruction, so no child of it can escape. Its
    /// console is a hidden one of its own, which neither Ctrl-C nor Ctrl-Break reaches.
    pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        prepare_this_process();
        let job = Self::new().map_err(io::Error::other)?;
        let mut child = command
            .creation_flags(CREATE_SUSPENDED | CREATE_NO_WINDOW)
            .spawn()?;
        if let Err(error) = (job.admit(child.as_raw_handle())).and_then(|()| resume(child.id())) {
            child.kill().ok();
            child.wait().ok();
            // Of this kind, it is not taken for the program's fault.
            return Err(io::Error::other(error));
        }
        Ok((child, job))
    }

    pub(super) fn kill(&self) {
        // SAFETY: the handle is open, and is a job's.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), KILLED_STATUS) };
        let start = Instant::now();
        while self.has_processes() && start.elapsed() < DEATH_TIMEOUT {
            thread::sleep(DEATH_POLL_INTERVAL);
        }
    }

    fn new() -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the handle that comes back is new.
        let job = unsafe { owned(CreateJobObjectW(ptr::null(), ptr::null())) }?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: the pointer and the size are those of the structure that this class takes.
        succeeded(unsafe {
            SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            )
        })?;
        Ok(Self(job))
    }

    fn admit(&self, process: HANDLE) -> io::Result<()> {
        // SAFETY: the call follows no pointer, and fails if either handle is wrong.
        succeeded(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), process) })
    }

    fn has_processes(&self) -> bool {
        let mut counts = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: the pointer and the size are those of the structure that this class fills in.
        unsafe {
            QueryInformationJobObject(
                self.0.as_raw_handle(),
                JobObjectBasicAccountingInformation,
                (&raw mut counts).cast(),
                size_of_val(&counts) as u32,
                ptr::null_mut(),
            )
        };
        counts.ActiveProcesses > 0
    }
}

/// Sets what every child inherits: a job, which holds it until it has its own, and an error mode
/// in which a crash or a missing DLL ends it at once, with no dialog to wait on.
fn prepare_this_process() {
    static OWN_JOB: OnceLock<Option<Job>> = OnceLock::new();
    OWN_JOB.get_or_init(|| {
        // SAFETY: none of these calls takes a pointer.
        let this_process = unsafe {
            SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
            GetCurrentProcess()
        };
        Job::new()
            .ok()
            .filter(|job| job.admit(this_process).is_ok())
    });
}

/// The standard library keeps the handle of the first thread to itself, so it is looked up.
fn resume(process: u32) -> io::Result<()> {
    // SAFETY: the handle that comes back is new.
    let threads = unsafe { owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0)) }?;
    let mut entry = THREADENTRY32 {
        dwSize: size_of::<THREADENTRY32>() as u32,
        ..Default::default()
    };
    // SAFETY: here and below, `entry` is writable and tells its own size.
    succeeded(unsafe { Thread32First(threads.as_raw_handle(), &raw mut entry) })?;
    while entry.th32OwnerProcessID != process {
        succeeded(unsafe { Thread32Next(threads.as_raw_handle(), &raw mut entry) })?;
    }
    // SAFETY: the handle that comes back is new, and is open while it is used.
    let earlier_suspensions = unsafe {
        let thread = owned(OpenThread(THREAD_SUSPEND_RESUME, 0, entry.th32ThreadID))?;
        ResumeThread(thread.as_raw_handle())
    };
    succeeded((earlier_suspensions != u32::MAX).into())
}

/// # Safety
///
/// `handle` has just been returned by Windows, and nothing else will close it.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    succeeded((!handle.is_null() && handle != INVALID_HANDLE_VALUE).into())?;
    // SAFETY: it is open, and the caller gives it up.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn succeeded(result: i32) -> io::Result<()> {
    match result {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}
