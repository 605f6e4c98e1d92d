package fivefold.training.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fivefold.engine.builtin.search.SearchParameter;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SpsaTest {
    @Test
    void eachSettingMovesToWhereItWins() {
        Spsa spsa = new Spsa(1, 0.002);

        for (int count = 0; count < 3000; count++) {
            Spsa.Trial trial = spsa.nextTrial();
            spsa.learn(trial, strength(trial.first()) - strength(trial.second()));
        }

        spsa.values()
                .forEach((setting, value) -> assertThat(value).isCloseTo(best(setting), within(setting.step / 4.0)));
    }

    private static double best(SearchParameter setting) {
        return setting.value + (setting.name().length() % 3 - 1) * setting.step;
    }

    private static double strength(Map<SearchParameter, Integer> choice) {
        return -choice.entrySet().stream()
                .mapToDouble(entry -> Math.pow((entry.getValue() - best(entry.getKey())) / entry.getKey().step, 2))
                .sum();
    }
}
