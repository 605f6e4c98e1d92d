package fivefold.cli;

import fivefold.coach.review.Reviewer;
import fivefold.engine.Engine;
import fivefold.records.RecordException;
import java.time.Duration;
import picocli.CommandLine.Option;

/** Who reviews, and for how long. */
final class ReviewOptions {
    @Option(names = "--time", paramLabel = "TIME", descriptionKey = "review.time")
    private Duration time = Reviewer.USUAL_TIME;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = OptionValues.Threads.class,
            descriptionKey = "review.threads")
    private int threads = Reviewer.usualThreads();

    @Option(names = "--engine", paramLabel = "ENGINE")
    private String engine = Engine.DEFAULT_ID;

    Duration time() {
        return time;
    }

    int threads() {
        return threads;
    }

    Engine engine(Engines engines) throws RecordException {
        return engines.find(engine);
    }
}
