package fivefold.session.tasks;

import fivefold.records.RecordException;
import fivefold.records.files.Progress;

/** What a {@link Task} does, off the UI thread. */
public interface Work<T> {
    T run(Progress progress) throws RecordException;
}
