package fivefold.records.results;

import fivefold.game.GameException;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.records.RecordException;
import fivefold.study.lessons.Pupil;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads the codes that pupils have sent from web lessons, one on each line. */
public final class PastedCodes {
    private static final Messages TEXT = Messages.of(PastedCodes.class);

    private PastedCodes() {}

    /** A line without a good code for one of the lessons, which are given by name, is a fault. */
    public static ResultsFile.Folder read(String text, Map<String, Study> lessons, Instant now) {
        List<Pupil> pupils = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        List<String> lines = text.lines().toList();
        for (int index = 0; index < lines.size(); index++) {
            try {
                if (!lines.get(index).isBlank()) {
                    pupils.add(resultsOf(ResultsCode.parse(lines.get(index)), lessons, now));
                }
            } catch (RecordException fault) {
                faults.add(fault.in(TEXT.get("code.line", index + 1, Messages.excerpt(lines.get(index))))
                        .getMessage());
            }
        }
        return new ResultsFile.Folder(pupils, faults);
    }

    private static boolean isFor(ResultsCode code, Study study) {
        try {
            return code.isFor(study);
        } catch (GameException tooLongForALesson) {
            return false;
        }
    }

    private static Pupil resultsOf(ResultsCode code, Map<String, Study> lessons, Instant now) throws RecordException {
        for (Map.Entry<String, Study> lesson : lessons.entrySet()) {
            if (isFor(code, lesson.getValue())) {
                return code.results(lesson.getValue(), lesson.getKey(), now);
            }
        }
        throw new RecordException(TEXT.get("code.otherLesson", code.name(), Words.list(lessons.keySet())));
    }
}
