"""What joins sittings: bills, chains of debates and topics."""
