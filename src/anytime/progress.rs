//! What a step of resumable work reports.

pub(super) enum Progress<T> {
    Running,
    Done(T),
    Failed,
}
