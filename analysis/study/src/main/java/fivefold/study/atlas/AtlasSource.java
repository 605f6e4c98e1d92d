package fivefold.study.atlas;

import fivefold.study.proof.ProofStorage;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Opens the atlas for one question at a time. Any thread but the UI's may ask. */
public interface AtlasSource {
    /** Has no answer to anything. */
    AtlasSource NONE = new AtlasSource() {
        @Override
        public <T> @Nullable T ask(Function<Atlas, @Nullable T> question) {
            return null;
        }
    };

    /** An atlas that cannot be read is a {@link ProofStorage.Failure}. */
    <T> @Nullable T ask(Function<Atlas, @Nullable T> question);
}
