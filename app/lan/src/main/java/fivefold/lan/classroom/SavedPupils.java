package fivefold.lan.classroom;

import fivefold.game.Move;
import fivefold.game.notation.Notation;
import fivefold.lan.TurnHolder;
import fivefold.lan.wire.Message;
import fivefold.records.RecordException;
import fivefold.records.results.RosterFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Keeps each pupil's place in a class, and puts them back there after a kill. For the host's thread. */
record SavedPupils(SavedClass saved, PupilResults results, SharedBoard board, SetWork work, ClassGames games) {
    private static final String FILE = "pupil-";

    void keep(ClassPupil pupil) {
        Move answer = board.openAnswerOf(pupil.name());
        Message stored = Message.part()
                .with("token", pupil.token())
                .with("name", pupil.name())
                .with("language", pupil.language().getLanguage())
                .with("answer", answer == null ? null : answer.toString())
                .with("game", pupil.activity() instanceof PairedGame);
        if (pupil.activity() instanceof PupilWork open) {
            stored.with("work", open.name()).with("retry", open.retriesGame());
            work.unreported(pupil, open).ifPresent(entry -> stored.with("unreported", RosterFile.lineOf(entry)));
        }
        saved.keep(FILE + pupil.seat(), stored);
    }

    void drop(ClassPupil pupil) {
        saved.drop(FILE + pupil.seat());
    }

    /** The board, the work and the games must have been restored. */
    List<ClassPupil> restore() {
        List<ClassPupil> pupils = new ArrayList<>();
        saved.restore(FILE, stored -> pupils.add(read(stored)));
        return pupils;
    }

    private ClassPupil read(Message stored) throws RecordException {
        ClassPupil pupil = new ClassPupil(stored.text("token"), stored.text("name"));
        pupil.speak(Locale.forLanguageTag(stored.text("language")));
        if (stored.has("unreported")) {
            results.add(RosterFile.entryOf(stored.text("unreported")));
        }
        if (stored.has("answer") && board.turnHolder() == TurnHolder.QUESTION) {
            board.answer(pupil.name(), Notation.parseMove(stored.text("answer")));
        }
        if (stored.flag("game")) {
            games.latestOf(pupil.name()).ifPresent(pupil::turnTo);
        } else {
            work.reopen(pupil, stored.flag("retry"), stored.text("work"));
        }
        return pupil;
    }
}
