package fivefold.session.tasks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PendingTest {

    private final List<Object> heard = new ArrayList<>();
    private final Pending<String> first = new Pending<>();

    @Test
    void withoutAResultTheStepsThatNeedOneAreLeftOut() {
        first.map(heard::add)
                .onResult(heard::add)
                .always(() -> Pending.of("after"))
                .onResult(heard::add);

        first.end(null);

        assertThat(heard).containsExactly("after");
    }

    @Test
    void aJobThatThrowsDoesNotHoldUpTheNext() {
        Sequence jobs = new Sequence();
        Pending<String> faulty = jobs.add(() -> first.map(result -> {
            throw new IllegalStateException(result);
        }));
        jobs.add(() -> Pending.of("second")).onResult(heard::add);
        assertThat(heard).isEmpty();

        assertThatThrownBy(() -> first.end("fault")).hasMessage("fault");

        assertThat(faulty.isOver()).isTrue();
        assertThat(heard).containsExactly("second");
    }
}
