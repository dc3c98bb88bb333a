"""The paper's four phases and their pipeline. Phase 2, the attitudes, is a `Method` from `dge.attitude`."""
