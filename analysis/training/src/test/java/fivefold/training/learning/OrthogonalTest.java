package fivefold.training.learning;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OrthogonalTest {
    @Test
    void strongAndWeakDirectionsComeOutAlikeAndKeepTheirSigns() {
        float[] matrix = new float[32 * 64];
        matrix[5] = 100;
        matrix[64 + 20] = -2;

        float[] even = Orthogonal.nearest(matrix, 64);

        assertThat(even[5]).isBetween(0.6f, 1.3f);
        assertThat(even[64 + 20]).isBetween(-1.3f, -0.6f);
        assertThat(even[20]).isZero();
    }
}
