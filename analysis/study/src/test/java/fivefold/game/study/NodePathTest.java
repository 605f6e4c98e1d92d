package fivefold.game.study;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NodePathTest {
    private static final NodePath PATH = NodePath.of(0, 2, 0, 1, 0);

    @Test
    void pathsAreEqualByTheirSteps() {
        assertThat(PATH.parent().child(0)).isEqualTo(PATH).hasSameHashCodeAs(PATH);
        assertThat(NodePath.of(0, 31)).hasSameHashCodeAs(NodePath.of(1, 0)).isNotEqualTo(NodePath.of(1, 0));
        assertThat(NodePath.ROOT.parent()).isEqualTo(NodePath.of());
    }

    @Test
    void aPathStartsWithItsPrefixesOnly() {
        assertThat(PATH.prefix(2).indices()).containsExactly(0, 2);
        assertThat(PATH.startsWith(NodePath.of(0, 2))).isTrue();
        assertThat(PATH.startsWith(NodePath.of(0, 1))).isFalse();
        assertThat(PATH.startsWith(PATH.child(0))).isFalse();
    }

    @Test
    void aVariationStartsAtTheLastStepOffALine() {
        assertThat(PATH.variationStart()).isEqualTo(NodePath.of(0, 2, 0, 1));
        assertThat(NodePath.of(0, 0).variationStart()).isEqualTo(NodePath.ROOT);
    }
}
