/** What hosts and guests share: addresses, discovery, names and the log. */
@NullMarked
package fivefold.lan;

import org.jspecify.annotations.NullMarked;
