package fivefold.cli;

import fivefold.engine.EngineException;
import fivefold.game.GameException;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;

/** Prints a command's answer for the position that POS gives, or for each of them. */
final class AnswerPrinter {
    private static final Messages TEXT = Messages.of(AnswerPrinter.class);

    private final StudyFiles studies;
    private final Console console;

    /** Makes the text for one position. */
    interface Answer {
        String apply(ChosenPosition place) throws RecordException;
    }

    AnswerPrinter(StudyFiles studies, Console console) {
        this.studies = studies;
        this.console = console;
    }

    ExitStatus print(PositionOptions positions, boolean json, Answer answer) throws RecordException, IOException {
        positions.check();
        if (!positions.readsLines()) {
            console.print(answer.apply(positions.read(studies)));
            return ExitStatus.DONE;
        }
        ExitStatus status = ExitStatus.DONE;
        long number = 1;
        for (String line = console.readLine(); line != null; line = console.readLine(), number++) {
            try {
                console.print(answer.apply(positions.parse(line)) + (json ? "" : "\n"));
            } catch (GameException | EngineException fault) {
                refuse(number, String.valueOf(fault.getMessage()), json);
                status = ExitStatus.BAD_INPUT;
            }
        }
        return status;
    }

    private void refuse(long lineNumber, String cause, boolean json) throws IOException {
        if (json) {
            console.print(
                    new JsonObject().put("error", cause).put("line", lineNumber).toString());
        } else {
            console.tell(TEXT.get("fault.onLine", lineNumber, cause));
        }
    }
}
