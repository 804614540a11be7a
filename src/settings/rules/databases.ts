import type { Family } from './index.ts'

export const DATABASES = {
  'database-drop': {
    title: ['Dropping or emptying a database', '删除或清空数据库', '刪除或清空資料庫'],
    reason: [
      'drops or empties something in a database server',
      '会删除或清空数据库服务器中的内容',
      '會刪除或清空資料庫伺服器中的內容',
    ],
    advice: 'Dump it to a file first, or work on a copy.',
    example: "psql shop -c 'DROP TABLE orders'",
    forms: [
      'dropdb|dropuser|pg_dropcluster',
      'pg_resetwal !-n',
      'pg_restore -c|--clean -d|--dbname',
      'mysqladmin|mariadb-admin drop',
      'mongorestore|mongoimport --drop',
      'nodetool truncate*|clearsnapshot|decommission|removenode',
      'neo4j-admin ... load|restore --overwrite-destination|--force',
      'influx delete',
      'influx bucket|org delete',
      'cbq|couchbase-cli bucket-delete|bucket-flush',
    ],
  },
  'database-all-rows': {
    title: ['DELETE or UPDATE with no WHERE', '不带 WHERE 的 DELETE 或 UPDATE', '不帶 WHERE 的 DELETE 或 UPDATE'],
    reason: ['deletes or changes every row of a table', '会删除或修改表中的每一行', '會刪除或修改資料表中的每一列'],
    advice: 'Add a WHERE, and count the rows that it matches first.',
    example: "mysql shop -e 'DELETE FROM orders'",
  },
  'database-flush': {
    title: ['Flushing Redis or etcd', '清空 Redis 或 etcd', '清空 Redis 或 etcd'],
    reason: ['deletes keys in bulk from a key-value store', '会批量删除键值存储中的数据', '會大量刪除鍵值儲存區中的資料'],
    advice: 'List the keys, and delete those that are meant by name.',
    example: 'redis-cli FLUSHALL',
    forms: [
      'redis-cli|valkey-cli|keydb-cli|iredis flushall|flushdb !--pattern',
      'redis-cli|valkey-cli|keydb-cli|iredis del|unlink ?',
      'redis-cli|valkey-cli --cluster=call ... flushall|flushdb',
      'redis-cli|valkey-cli cluster reset',
      'etcdctl del --prefix|--from-key',
      'memcflush|memflush',
    ],
  },
} satisfies Family
