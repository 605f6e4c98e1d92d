package fivefold.records.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import fivefold.game.study.Limits;
import fivefold.game.text.Messages;

/** The dialect: lenient in what people type, strict in what is written, and bounded in both. */
final class Json {
    static final Messages TEXT = Messages.of(Json.class);

    /** Variations inside one another. Only passes let a tree go deeper than a board has points. */
    static final int MAX_VARIATION_DEPTH = 250_000;

    /** Brackets inside one another in the value of an unknown field. */
    static final int MAX_UNKNOWN_DEPTH = 1000;

    /** A variation opens three brackets; the rest leaves room for those of the record and the notes. */
    private static final int MAX_DEPTH = 3 * MAX_VARIATION_DEPTH + 2 * MAX_UNKNOWN_DEPTH;

    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxStringLength(Limits.COMMENT_BYTES)
                    .maxNameLength(Limits.COMMENT_BYTES)
                    .maxNumberLength(Limits.COMMENT_BYTES)
                    .build())
            .streamWriteConstraints(
                    StreamWriteConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .build();

    private Json() {}
}
