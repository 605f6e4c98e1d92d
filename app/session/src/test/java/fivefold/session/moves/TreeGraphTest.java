package fivefold.session.moves;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.session.records.TestRecords;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class TreeGraphTest {
    @Test
    void anEarlierVariationPassesBelowALaterOne() {
        Node root = TestRecords.of("h8 h9 i9 g7", "h8 i9 j10 k11", "h8 h9 i9 a1")
                .now()
                .chapter()
                .root();

        assertThat(new TreeGraph(root, NodePath.ROOT, NodePath.ROOT).vertices())
                .filteredOn(vertex -> vertex.lane() > 0)
                .extracting(vertex -> vertex.node().move() + "@" + vertex.lane())
                .containsExactlyInAnyOrder("a1@1", "i9@2", "j10@2", "k11@2");
    }

    @Property(seed = "15", tries = 200)
    void everyNodeHasAPlaceOfItsOwnAndNoEdgeRunsThroughOne(@ForAll long seed) {
        Random random = new Random(seed);
        String[] lines = Stream.generate(() -> IntStream.rangeClosed(1, 1 + random.nextInt(9))
                        .mapToObj(row -> "aaabc".charAt(random.nextInt(5)) + "" + row)
                        .collect(Collectors.joining(" ")))
                .limit(14)
                .toArray(String[]::new);
        Node root = TestRecords.of(lines).now().chapter().root();

        TreeGraph graph = new TreeGraph(root, NodePath.ROOT, NodePath.ROOT);

        assertThat(graph.vertices()).hasSameSizeAs(root.preorder());
        for (TreeGraph.Vertex vertex : graph.vertices()) {
            int depth = vertex.path().depth();
            assertThat(graph.at(depth, vertex.lane())).isSameAs(vertex);
            assertThat(vertex.lane()).isGreaterThanOrEqualTo(vertex.parentLane());
            for (int lane = vertex.parentLane() + 1; lane < vertex.lane(); lane++) {
                assertThat(graph.at(depth - 1, lane)).isNull();
            }
        }
    }

    @Test
    @Timeout(60)
    void ofAHugeLibraryOnlyTheLineAndItsAlternativesAreLaidOut() {
        Node root = TestRecords.library(10, 12);
        NodePath cursor = NodePath.of(3, 4);

        TreeGraph graph = new TreeGraph(root, cursor, root.endOfLine(cursor));

        assertThat(graph.vertices()).hasSize(13 + 3 * 9);
        assertThat(graph.of(cursor.child(9)).cut()).isTrue();
    }
}
