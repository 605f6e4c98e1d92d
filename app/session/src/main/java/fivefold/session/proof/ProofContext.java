package fivefold.session.proof;

import fivefold.game.text.Messages;
import fivefold.session.events.Notices;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.tasks.Scheduler;

/** What proving and verifying share. */
record ProofContext(
        OpenRecords openRecords,
        Scheduler scheduler,
        Notices notices,
        ProofRunner runner,
        LineVisits visits,
        ProofEdits edits) {
    private static final Messages TEXT = Messages.of(ProofContext.class);

    static ProofContext of(OpenRecords openRecords, Scheduler scheduler, Notices notices, ProofRunner runner) {
        LineVisits visits = new LineVisits(openRecords);
        return new ProofContext(
                openRecords,
                scheduler,
                notices,
                runner,
                visits,
                new ProofEdits(openRecords, scheduler, notices, visits));
    }

    /** Shows a line, or says that it cannot. */
    void visit(Document document, RecordLine line) {
        if (!visits.show(document, line)) {
            notices.warn(TEXT.get("cannotShow"));
        }
    }
}
