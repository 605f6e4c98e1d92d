package fivefold.engine.builtin.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class EstimateCacheTest {
    private static final long KEY = 0xF234_5678_9ABC_DEF1L;

    private final EstimateCache cache = new EstimateCache();

    @Test
    void aNoteKeepsTheSignOfItsEstimateApartFromTheFours() {
        cache.store(KEY, -Values.MAX_ESTIMATE, false);
        long before = cache.find(KEY);
        cache.store(KEY, -Values.MAX_ESTIMATE, true);

        assertThat(EstimateCache.estimate(before)).isEqualTo(-Values.MAX_ESTIMATE);
        assertThat(EstimateCache.rulesOutFours(before)).isFalse();
        assertThat(EstimateCache.rulesOutFours(cache.find(KEY))).isTrue();
    }

    @Test
    void keysThatDifferInAnyOneBitAreToldApart() {
        cache.store(KEY, 7, true);

        for (int bit = 0; bit < Long.SIZE; bit++) {
            assertThat(cache.find(KEY ^ (1L << bit))).as("bit %d", bit).isEqualTo(EstimateCache.NONE);
        }
    }
}
