"""Orders as shoppers and the merchant see them, their webhooks, and the audit trail."""
