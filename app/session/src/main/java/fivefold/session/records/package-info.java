/** The open records, the modes of their boards, and edits to them. */
@NullMarked
package fivefold.session.records;

import org.jspecify.annotations.NullMarked;
