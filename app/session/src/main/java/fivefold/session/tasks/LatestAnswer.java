package fivefold.session.tasks;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The answer to a question that keeps changing, such as one about the position in view. For the UI thread. */
public final class LatestAnswer<Q, A> {
    private final LatestQuery lookUps;
    private final Supplier<@Nullable Q> question;
    private final Function<Q, Work<Optional<A>>> lookUp;
    private final Runnable onAnswer;
    private @Nullable Q asked;
    private @Nullable Reply<Q, A> latest;

    private record Reply<Q, A>(Q question, @Nullable A answer, String fault) {}

    /** {@code question} gives the question of the moment, or null if there is none. */
    public LatestAnswer(
            LatestQuery lookUps,
            Supplier<@Nullable Q> question,
            Function<Q, Work<Optional<A>>> lookUp,
            Runnable onAnswer) {
        this.lookUps = lookUps;
        this.question = question;
        this.lookUp = lookUp;
        this.onAnswer = onAnswer;
    }

    /** Asks the question of the moment, unless that has been done. */
    public void follow() {
        Q now = question.get();
        if (now != null && !now.equals(asked)) {
            asked = now;
            lookUps.ask(
                    lookUp.apply(now),
                    answer -> take(new Reply<>(now, answer.orElse(null), "")),
                    fault -> take(new Reply<>(now, null, fault)));
        }
    }

    /** Has {@link #follow} ask again. The old answer stays until the new one comes. */
    public void outdate() {
        asked = null;
    }

    public boolean hasQuestion() {
        return question.get() != null;
    }

    public boolean isPending() {
        return hasQuestion() && reply() == null;
    }

    /** Null if the question of the moment has no answer, or none yet. */
    public @Nullable A present() {
        Reply<Q, A> reply = reply();
        return reply == null ? null : reply.answer;
    }

    /** Why the look-up failed; otherwise empty. */
    public String fault() {
        Reply<Q, A> reply = reply();
        return reply == null ? "" : reply.fault;
    }

    private @Nullable Reply<Q, A> reply() {
        return latest != null && latest.question.equals(question.get()) ? latest : null;
    }

    private void take(Reply<Q, A> reply) {
        latest = reply;
        onAnswer.run();
    }
}
