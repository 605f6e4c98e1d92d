package fivefold.api;

import org.junit.jupiter.api.Test;

class ApiTest {
    @Test
    void theApiIsTheOneThatPlugInsWerePromised() throws Exception {
        Baseline baseline = new Baseline(Api.MODULE.resolve("api.txt"));
        if (!System.getProperty("api.update", "false").equals("false")) {
            baseline.refresh(Api.lines());
        }
        baseline.check(Api.lines());
    }
}
