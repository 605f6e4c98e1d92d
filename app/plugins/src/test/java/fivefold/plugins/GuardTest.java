package fivefold.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.engine.EngineException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GuardTest {
    private final List<String> told = new ArrayList<>();
    private final Guard guard = new Guard("odd.jar", (failed, cause) -> told.add(failed.message()));

    @Test
    void theFirstFaultSwitchesOffAndIsToldOnce() {
        assertThatThrownBy(() -> guard.call(() -> Integer.parseInt("x"))).isInstanceOf(Guard.Closed.class);
        assertThatThrownBy(() -> guard.call(() -> 1)).isInstanceOf(Guard.Closed.class);

        assertThat(told)
                .singleElement()
                .asString()
                .startsWith("The plug-in odd.jar is switched off: java.lang.NumberFormat");
    }

    @Test
    void aNullAnswerIsAFault() {
        assertThatThrownBy(() -> guard.call(() -> null)).hasMessageContaining("The answer was null");
    }

    @Test
    void aRefusalIsNoFault() {
        assertThatThrownBy(() -> guard.call(() -> {
                    throw new EngineException("not on this board");
                }))
                .hasMessage("not on this board");

        assertThat(guard.isOpen()).isTrue();
    }

    @Test
    void oneThatIsRemovedInTheMiddleOfACallIsNotBlamed() {
        assertThatThrownBy(() -> guard.call(() -> {
                    guard.retire();
                    throw new NoClassDefFoundError();
                }))
                .hasMessage("The plug-in odd.jar is no longer running");

        assertThat(told).isEmpty();
    }
}
